"""A great wave that curls towards +X with claws of foam."""

import numpy as np

from .arrays import Array, mix, smoothstep, spline, vec
from .gltf import Material, Model, Node, encode
from .mesh import Mesh, join, sheet, tube

WATER = Material("Water", "#ffffff")
FOAM = Material("Foam", "#ffffff")
SEA_BED = -2.0

# Sections from the back, over the lip, to the foot of the face: where it breaks, and where not.
CURL = [(-20, -2), (-13, 2), (-8, 6.8), (-3.5, 10.3), (1, 11.4), (4.4, 10.5), (6.2, 8.5)]
CURL += [(4.2, 8.7), (1.5, 8.7), (-1, 7), (-1.6, 4), (0.5, 1), (7, -2)]
HUMP = [(-20, -2), (-14, 1), (-10, 4), (-7, 7), (-5, 9), (-4, 9.6), (-3.2, 9.3)]
HUMP += [(-2.7, 8.4), (-2.2, 7), (-1.3, 5), (0, 3), (2.5, 0.6), (7, -2)]
STEPS = 49


def _section(along: float) -> Array:
    """The wave's outline, from -1 at one end of its crest to 1 at the other."""
    size = np.cos(along * np.pi / 2) ** 1.4
    x, y = spline(mix(HUMP, CURL, smoothstep(0.45, 0.95, size)), STEPS).T
    return vec(x * (0.5 + 0.5 * size), SEA_BED + (y - SEA_BED) * size, 17 * along)


def _claw() -> Mesh:
    """A hand of hooked fingers, 1 long, that reaches along +X."""
    hook = spline([(0, 0, 0), (0.4, 0.2, 0), (0.8, 0.16, 0), (1, -0.08, 0), (0.9, -0.3, 0)], 7)
    girth = np.array([0.17, 0.175, 0.145, 0.115, 0.08, 0.05, 0])[:, None]
    fingers = [((0, 0, 0), (0, 0, 0), 1.0), ((0.15, 0.1, 0), (0, 20, 38), 0.72)]
    fingers += [((0.1, 0, 0), (0, -25, -28), 0.66), ((0.55, 0.2, 0), (0, -15, 30), 0.5)]
    return join(tube(hook, girth, 3).placed(*finger) for finger in fingers)


def build() -> bytes:
    rng = np.random.default_rng(5)
    claws: dict[int, Model] = {
        pitch: {FOAM: _claw().placed(turn=(0, 0, pitch))} for pitch in (55, 15, -20, -55)
    }
    body = sheet(np.array([_section(along)[::2] for along in np.linspace(0.999, -0.999, 41)]))
    foam = []
    for step, pitch, count in (
        (14, 55, 5),
        (17, 15, 8),
        (20, 15, 11),
        (22, -20, 14),
        (24, -55, 16),
    ):
        for along in np.linspace(-0.3, 0.62, count) + rng.normal(0, 0.012, count):
            size = rng.uniform(1.5, 2.5) * (1 - abs(along))
            at = _section(along)[step] - (0.2, 0.1, 0)
            foam.append(Node("Claw", claws[pitch], at=at, turn=rng.uniform(-25, 15), scale=size))
    return encode([Node("Wave", {WATER: body}), Node("Foam", {}, foam)])
