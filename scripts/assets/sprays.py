"""Branches and plants that are seen close."""

import numpy as np

from .arrays import UP, Array, polar, spline, vec
from .gltf import Material, Model
from .mesh import Mesh, ball, join, lathe, ribbon, tube
from .plants import GRASS, PETAL, STEM, arching

BARK = Material("Bark", "#8a6f6a")
BERRY = Material("Berry", "#e8502f")
BELL = Material("Bell", "#f0b4c0")
HEART = Material("Heart", "#f0a35e")


def _shoot(start: Array, heading: float, size: float, bend: float, count: int) -> Array:
    """A nearly level twig that curves sideways by `bend` radians."""
    share = np.linspace(0, 1, count - 1)
    steps = polar(heading + bend * share, 1, 0.2 - 0.5 * share) * size / (count - 1)
    return np.concatenate([[start], start + np.cumsum(steps, axis=0)])


def _stick(path: Array, thick: float, thin: float, sides: int) -> Mesh:
    return tube(path, np.linspace(thick, thin, len(path))[:, None], sides)


def rowan(seed: int) -> tuple[Mesh, Array]:
    """A crooked, bare branch, 4 long along +Z, and the tips of its twigs."""
    rng = np.random.default_rng(seed)
    knees = [(0, -0.9, 0), (0.2, -0.25, 0.9), (-0.1, 0, 1.8), (0.12, 0.05, 2.6), (-0.08, 0, 3.3)]
    limb = spline([*knees, (0.05, -0.1, 4)], 22)
    wood = [_stick(limb, 0.085, 0.008, 7)]
    tips = [limb[-1]]
    for index in range(8, 21, 2):
        side = (-1) ** (index // 2)
        size = rng.uniform(0.7, 1) * (1.5 - index / 22)
        twig = _shoot(limb[index], side * 1.0, size, -side * 0.6, 6)
        twig[1:] += rng.normal(0, 0.018, (5, 3))
        wood.append(_stick(twig, 0.018, 0.005, 4))
        tips.append(twig[-1])
        for at in (2, 3, 4):
            spur = _shoot(twig[at], side * 0.7 + 0.8 * (-1) ** at, size * 0.36, side * 0.4, 3)
            wood.append(_stick(spur, 0.008, 0.003, 3))
            tips += [spur[-1]] * (at == 2)
    return join(wood), np.array(tips)


def bunch(count: int, segments: int) -> Model:
    """Berries of radius 1, hanging from the origin."""
    order = np.arange(count)
    places = polar(order * 2.4, 1.25 * np.sqrt(order), -0.5 * order)
    return {BERRY: join(ball(segments).placed(at) for at in places)}


def sedge(seed: int) -> Model:
    """A clump of long, arching blades, about 1 tall."""
    rng = np.random.default_rng(seed)
    widths = 0.05 * (1 - np.linspace(0, 1, 6) ** 2.5)
    blades = []
    for heading in np.arange(9) * 2.4:
        path = arching(
            heading, rng.uniform(0.6, 1.2), rng.uniform(0, 0.3), rng.uniform(0.3, 1.3), 6
        )
        blade = ribbon(
            path + polar(heading, 0.1), polar(heading + rng.uniform(0.6, 2.5), 1), widths
        )
        blades.append(blade.toned(rng.uniform(0.4, 1)))
    return {GRASS: join(blades).facing(UP)}


def daisy() -> Model:
    """1 tall, with its face turned up towards +Z."""
    stalk = arching(0, 1, -0.05, 0.45, 5)
    widths = vec(0.012, 0.04, 0.046, 0.022)
    rib = vec(0, [0.01, 0.03, 0.03, 0.022], [0.02, 0.08, 0.125, 0.15])
    petal = ribbon(rib, (-1, 0, 0), widths)
    rays = join(
        petal.placed(turn=(0, k * 360 / 11, 0)).toned(1 - 0.14 * (k % 2)) for k in range(11)
    ).facing(UP)
    heart = lathe([(0.04, 0), (0.032, 0.03), (0, 0.045)], 7, 180)
    rays, heart = (part.placed(stalk[-1], (55, 0, 0)) for part in (rays, heart))
    return {STEM: _stick(stalk, 0.011, 0.008, 3), PETAL: rays, HEART: heart}


def foxglove() -> Model:
    """A spire of hanging bells, 1 tall."""
    stalk = arching(1, 1, 0, 0.3, 36)
    bell = lathe([(0.04, -0.115), (0.028, -0.095), (0.027, -0.04), (0, 0)], 7, 180)
    bells = [
        bell.placed(stalk[35 - k], (-48, k * 137, 0), 0.3 + 0.045 * k).toned(1 - 0.12 * (k % 3))
        for k in range(17)
    ]
    return {STEM: _stick(stalk[::7], 0.011, 0.005, 3), BELL: join(bells)}
