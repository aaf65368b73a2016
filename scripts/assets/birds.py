"""Cranes in flight: they face +Z, and their level wings span from x = -1 to 1."""

import numpy as np

from .arrays import Array, mix, spline, vec
from .gltf import Material, Model, Node, encode
from .mesh import Mesh, from_triangles, join, sheet, tube

PLUME = Material("Plume", "#fff6e0")
QUILL = Material("Quill", "#12505a")
CROWN = Material("Crown", "#d9482b")
BEAK = Material("Beak", "#f4c23c")

# From the tail to the beak: y, z, radius.
_SPINE = np.array(
    [
        (0.012, -0.36, 0.002),
        (0.0, -0.24, 0.045),
        (-0.018, -0.08, 0.078),
        (-0.022, 0.08, 0.074),
        (-0.018, 0.21, 0.048),
        (-0.012, 0.33, 0.029),
        (0.01, 0.46, 0.023),
        (0.028, 0.55, 0.024),
        (0.034, 0.6, 0.028),
        (0.028, 0.655, 0.013),
    ]
)
# Along the right wing: x, and the z of its leading and trailing edges.
_WING = np.array(
    [(0.03, 0.15, -0.17), (0.24, 0.14, -0.15), (0.48, 0.21, -0.08), (0.68, 0.17, 0.0)]
    + [(0.8, 0.1, 0.08)]
)


def _limb(samples: Array, sides: int) -> Mesh:
    return tube(vec(0, samples[:, 0], samples[:, 1]), samples[:, 2:], sides)


def _level(mesh: Mesh) -> Mesh:
    """Seen from both sides, and lit on both as from above, as if the sun shone through."""
    return mesh.facing((0, 1, 0)).with_back()


def _both(mesh: Mesh) -> Mesh:
    return join([mesh, mesh.placed(scale=(-1, 1, 1))])


def _feather(root: Array, angle: float, long: float, wide: float) -> Mesh:
    """It points `angle` degrees from +X towards the tail."""
    along = np.array([0, 0.4, 0.75, 0.93, 1])[:, None] * long
    half = np.array([0.6, 1, 0.9, 0.5, 0])[:, None] * wide / 2
    blade = sheet(vec(along, 0, half * [-1, 1]))
    return _level(blade.placed(root, (0, angle, 0)))


def _crane() -> Model:
    spine = spline(_SPINE, 28)
    x, front, back = spline(_WING, 11).T[..., None]
    chord = np.array([0, 0.25, 1])
    camber = np.array([0.012, 0.03, 0.012]) * (1.1 - x)
    plume = [_level(sheet(vec(x, camber, mix(front, back, chord))))]
    quills = []
    for share in np.linspace(0, 1, 7):
        root = vec(0.66 - 0.14 * share, -0.002 - 0.002 * share, 0.14 - 0.1 * share)
        quills.append(_feather(root, 8 + 62 * share, 0.36 - 0.06 * share, 0.062))
    for share in np.linspace(0, 1, 9):
        root = vec(0.5 - 0.43 * share, 0.002 - 0.002 * share, -0.02 - 0.06 * share)
        feather = _feather(root, 76 + 18 * share, 0.21 - 0.03 * share, 0.07)
        plume.append(feather.toned(0.82))
    tail = [_feather(vec(0, 0.014, -0.2), a, 0.24, 0.06) for a in (72, 84, 96, 108)]
    shank = spline([(-0.04, -0.16, 0.014), (-0.04, -0.42, 0.007), (-0.05, -0.66, 0.006)], 4)
    foot = [(-0.052, -0.7, 0.011), (-0.06, -0.78, 0.001)]
    leg = _limb(np.concatenate([shank, foot]), 4)
    bead = np.array([(0, -0.007, 0), (0, -0.004, 0.006), (0, 0.004, 0.006), (0, 0.007, 0)])
    cap = np.array([(0.045, 0.575, 0), (0.05, 0.6, 0.018), (0.043, 0.635, 0.015), (0.035, 0.66, 0)])
    dark = [_both(join(quills)), _limb(spine[18:22], 8)]
    for side in (-1, 1):
        dark += [
            leg.placed((0.018 * side, 0, 0)),
            _limb(bead, 5).placed((0.022 * side, 0.036, 0.62)),
        ]
    return {
        PLUME: join([_limb(spine[:19], 8), _limb(spine[21:], 8), _both(join(plume)), *tail]),
        QUILL: join(dark),
        CROWN: _limb(cap, 6),
        BEAK: _limb(np.array([(0.028, 0.65, 0.014), (0.022, 0.72, 0.008), (0.012, 0.8, 0)]), 5),
    }


def _bird() -> Model:
    """The same outline in few triangles, drawn bolder."""
    body = np.array([(0, -0.62, 0), (0, -0.3, 0.05), (-0.02, 0, 0.11), (-0.01, 0.27, 0.035)])
    head = [(0.03, 0.56, 0.045), (0.01, 0.78, 0)]
    x = np.array([0, 0.24, 0.48, 0.7])[:, None]
    edges = np.array([(0.13, -0.22), (0.16, -0.16), (0.25, -0.09), (0.17, -0.1)])
    tip = vec([0.7, 1.06, 0.7], 0, [0.17, -0.16, -0.1])
    wings = _both(_level(sheet(vec(x, 0, edges))))
    return {
        PLUME: join([_limb(np.concatenate([body, head]), 3), wings]),
        QUILL: _both(_level(from_triangles(tip[None], 0))),
    }


def build() -> bytes:
    return encode([Node("Crane", _crane()), Node("Bird", _bird())])
