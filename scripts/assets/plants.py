"""Small plants, rooted at the origin. In their uv, v runs from root to tip."""

import numpy as np

from .arrays import TAU, UP, Array, Random, polar, unit, vec
from .gltf import Material, Model, Node, encode
from .mesh import Mesh, circle, join, lathe, ribbon, tube

GRASS = Material("Grass", "#8fbf7f")
FERN = Material("Fern", "#428385")
STEM = Material("Stem", "#428385")
PETAL = Material("Petal", "#f0a35e")
REED = Material("Reed", "#3f8f9b")
PLUME = Material("Plume", "#e58f7b")


def arching(heading: float, size: float, lean: float, curl: float, count: int) -> Array:
    """A stalk that starts `lean` radians off upright and bends by `curl` more."""
    tilt = lean + curl * np.linspace(0, 1, count - 1) ** 1.5
    steps = polar(heading, np.sin(tilt), np.cos(tilt)) * size / (count - 1)
    return np.concatenate([np.zeros((1, 3)), np.cumsum(steps, axis=0)])


def _blade(rng: Random, size: float, width: float, count: int) -> Mesh:
    heading = rng.uniform(0, TAU)
    path = arching(heading, size, rng.uniform(0.03, 0.4), rng.uniform(0.2, 1.2), count)
    widths = width * (1 - np.linspace(0, 1, count) ** 2)
    side = polar(heading + rng.uniform(0.6, 2.5), 1)
    return ribbon(path + polar(heading, width * 1.5), side, widths)


def tuft(seed: int, blades: int = 7) -> Mesh:
    """Grass. Its normals point up, so that it is lit like the ground it grows from."""
    rng = np.random.default_rng(seed)
    sizes = rng.uniform(0.25, 0.55, blades)
    return join(_blade(rng, size, 0.04, 4) for size in sizes).facing(UP).with_back()


def fern(seed: int, fronds: int = 9) -> Mesh:
    rng = np.random.default_rng(seed)
    parts = []
    for index in range(fronds):
        heading, lean = index * 2.4, 0.15 + 0.6 * index / fronds
        path = arching(heading, rng.uniform(0.9, 1.25), lean, 1.3, 14)
        side, ahead = polar(heading + TAU / 4, 1), unit(np.gradient(path, axis=0))
        leaflets = [ribbon(path, side, np.linspace(0.025, 0.01, len(path)))]
        for k in range(3, len(path)):
            reach = 0.21 * np.sin(np.pi * ((k - 1.6) / 12.4) ** 0.75) + 0.02
            for sign in (1, -1):
                tip = (side * sign + ahead[k] * 0.45 - UP * 0.2) * reach
                rib = path[k] + tip * vec(0, 0.35, 1)[:, None]
                leaflets.append(ribbon(rib, ahead[k], vec(0.02, 0.075, 0)))
        parts.append(join(leaflets).facing(polar(heading, 0.5, 1)))
    return join(parts).with_back()


def petals(count: int, size: float, lean: float, curl: float) -> Mesh:
    """One whorl of pointed petals."""
    widths = vec(0.1, 0.42, 0.4, 0) * size
    return (
        join(
            ribbon(arching(a, size, lean, curl, 4), polar(a + TAU / 4, 1), widths)
            for a in circle(count)
        )
        .facing(UP)
        .with_back()
    )


def flower() -> Model:
    path = arching(0.4, 0.66, 0.05, 0.45, 5)
    stem = tube(path, np.full((5, 1), 0.008), 3)
    blades = tuft(3, 2).placed(scale=0.7)
    head = petals(6, 0.11, 1.25, -0.8).placed(path[-1], (25, 20, 0))
    return {STEM: join([stem, blades]), PETAL: head}


def reeds(seed: int) -> Model:
    """A clump of long blades and bulrushes, about 1.5 tall."""
    rng = np.random.default_rng(seed)
    blades = [_blade(rng, rng.uniform(0.8, 1.5), 0.055, 7) for _ in range(15)]
    stalks, heads = [], []
    head = lathe([(0, 0), (0.026, 0.02), (0.028, 0.17), (0.005, 0.2), (0, 0.3)], 6, 80)
    for heading in rng.uniform(0, TAU, 4):
        lean = rng.uniform(0.03, 0.2)
        path = arching(heading, rng.uniform(1.1, 1.6), lean, 0.15, 5)
        stalks.append(tube(path, np.full((5, 1), 0.01), 3))
        turn = np.degrees([lean + 0.15, heading, 0])
        heads.append(head.placed(path[-1] - UP * 0.01, turn))
    leaves = join(blades).facing(UP).with_back()
    return {REED: join([leaves, *stalks]), PLUME: join(heads)}


def _leaf() -> Mesh:
    t = np.linspace(0, 1, 5)
    rib = vec(0, 0.3 * (t - 0.5) ** 2, 0.5 - t)
    return ribbon(rib, (1, 0, 0), 0.5 * np.sin(np.pi * t**0.8), 0.2).with_back()


def build() -> bytes:
    models = {
        "Tuft": {GRASS: tuft(1)},
        "Fern": {FERN: fern(2)},
        "Flower": flower(),
        "Leaf": {Material("Leaf", "#f0a35e"): _leaf()},
    }
    return encode([Node(name, model) for name, model in models.items()])
