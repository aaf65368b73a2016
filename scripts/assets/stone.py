"""The standing stone: a tapered slab, chamfered, chipped and pierced by an eye in a socket."""

from dataclasses import replace

import numpy as np

from .arrays import TAU, Array, Vector, unit, vec
from .gltf import Material, Node, encode
from .mesh import Mesh, arc_block, circle, join
from .solid import chipped, plane, solid

HEIGHT = 2.0
EYE = (0.0, 1.58)
EYE_RADIUS = 0.078


def _slab() -> list[Array]:
    planes = [
        plane((0, -1, 0), (0, -0.15, 0)),
        plane((0.36, 1, 0.05), (-0.13, HEIGHT + 0.015, 0)),
        plane((-1.7, 1, 0), (-0.13, HEIGHT + 0.015, 0)),
        # Each flank swells to a shoulder, the two at different heights.
        plane((-1, -0.07, 0), (-0.375, 0.62, 0)),
        plane((-1, 0.085, 0), (-0.375, 0.62, 0)),
        plane((1, -0.035, 0), (0.355, 0.95, 0)),
        plane((1, 0.115, 0), (0.355, 0.95, 0)),
    ]
    for z in (1, -1):
        planes += [
            plane((0, 0.05, z), (0, 0, 0.225 * z)),
            plane((-1, 0.088, z), (-0.315, 0, 0.225 * z)),
            plane((1, 0.085, z), (0.30, 0, 0.225 * z)),
        ]
        planes = chipped(planes, (0.4, 1, z), 0.05)
        planes = chipped(planes, (-1.2, 0.6, z), 0.05)
    planes = chipped(planes, (1, 0.6, 0.35), 0.055)
    return chipped(planes, (1, 0.7, -0.6), 0.04)


def _eye() -> list[list[Array]]:
    """A bore from front to back."""
    spokes = vec(np.cos(circle(20)), np.sin(circle(20)), 0)
    rim = vec(*EYE, 0) + spokes * EYE_RADIUS
    bore = [plane(n, p) for n, p in zip(spokes, rim, strict=True)]
    return [[*bore, plane((0, 0, 1), (0, 0, 1)), plane((0, 0, -1), (0, 0, -1))]]


def _socket() -> Mesh:
    """A raised ring of wedges round the front of the bore, which slope down into it."""
    profile = [(0.072, -0.045), (0.144, -0.045), (0.144, 0.004), (0.135, 0.026)]
    profile += [(0.101, 0.026), (0.094, 0.008), (0.072, -0.028)]
    wedges = join(
        arc_block(profile, angle + TAU / 24, angle + TAU / 8, 0.003, 3) for angle in circle(12)
    )
    return wedges.placed((*EYE, 0.225 - 0.05 * EYE[1]), (87.14, 0, 0))


def _mapped(mesh: Mesh, front: Array | bool) -> Mesh:
    """The front is projected on the left half of the map, and the back on the right."""
    x, y, z = np.moveaxis(mesh.positions, -1, 0)
    # Points behind a face spread outwards, so that the map wraps round the flanks.
    x = x * (1 + 0.7 * (0.225 - 0.05 * y - np.where(front, z, -z)))
    return replace(mesh, uvs=vec(np.where(front, 0.25 + x / 2, 0.75 - x / 2), 1 - y / HEIGHT))


def _notch(at: Vector, outward: Vector, above: float, below: float) -> list[Array]:
    """A flake struck off an edge. Its walls open at the slopes `above` and `below`."""
    out = unit(outward)
    up = vec(0, 1, 0)
    return [
        plane(up - out * above, at),
        plane(-up - out * below, at),
        plane(out, np.add(at, out * 0.4)),
        *(plane(side, np.add(at, side * 0.5)) for side in np.cross([up, -up], out)),
    ]


def _break() -> list[Array]:
    """The right shoulder, which has split away and left a step."""
    corner = (0.14, 1.77, 0)
    return [
        plane((-1, -0.5, 0.2), corner),
        plane((-0.42, -1, -0.22), corner),
        plane((1, 0, 0), (1, 0, 0)),
        plane((0, 1, 0), (0, 3, 0)),
        plane((0, 0, 1), (0, 0, 1)),
        plane((0, 0, -1), (0, 0, -1)),
    ]


def build() -> bytes:
    notches = [
        _notch((-0.245, 1.16, 0.12), (-1, 0, 0.35), 0.5, 3.2),
        _notch((0.262, 0.52, 0.15), (1, 0, 0.45), 3.4, 0.7),
        _notch((0.265, 1.36, -0.03), (1, 0, 0.1), 0.35, 0.9),
        _notch((-0.285, 0.24, 0.19), (-1, 0, 0.9), 1.2, 3.5),
        _notch((-0.27, 0.8, -0.16), (-1, 0, -0.8), 2.4, 0.8),
    ]
    mesh = solid(_slab(), [*_eye(), _break(), *notches], crease=20)
    front = mesh.normals[..., 2].mean(axis=1, keepdims=True) > -0.01
    stone = join([_mapped(mesh, front), _mapped(_socket(), front=True)])
    return encode([Node("Stone", {Material("Stone", "#d9cdb8"): stone})])
