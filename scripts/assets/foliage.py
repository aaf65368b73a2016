"""Clouds of leaves, and the simple trees that stand far away.

In a crown's uv, v runs from its underside to its top, for a gradient to follow.
"""

from dataclasses import replace

import numpy as np

from .arrays import TAU, UP, Array, Random, length, polar, unit, vec
from .mesh import Mesh, ball, circle, from_triangles, join, loft

SQUASH = vec(1, 0.62, 1)
"""The shape of one lobe of a crown."""


def _lobes(rng: Random) -> tuple[Array, Array]:
    """Centres and radii: a ring of small lobes round a few tall ones."""
    rim = polar(circle(8) + rng.uniform(-0.2, 0.2, 8), rng.uniform(0.56, 0.78, 8), 0.06)
    middle = polar(circle(3) + rng.uniform(0, TAU), 0.28, rng.uniform(0.14, 0.27, 3))
    radii = np.append(rng.uniform(0.24, 0.36, 8), rng.uniform(0.38, 0.46, 3))
    return np.concatenate([rim, middle]), radii


def _shading(points: Array, outward: Array) -> tuple[Array, Array]:
    """Normals and uv that mix a lobe's own roundness with the whole crown's."""
    normals = unit(outward * 0.55 + unit(points * (1, 2.6, 1)) + UP * 0.25)
    height = 0.27 + points[..., 1] * 1.05 + outward[..., 1] * 0.2
    return normals, vec(0.5 + points[..., 0] / 2.4, height).clip(0, 1)


def _leaves(rng: Random, centres: Array, radii: Array, count: int, size: float) -> Mesh:
    """Each leaf is shaded as one point, so that light and shade part leaf by leaf."""
    lobe = rng.choice(len(radii), count * 4, p=radii**2 / (radii**2).sum())
    outward = unit(rng.normal(size=(len(lobe), 3)))
    roots = centres[lobe] + outward * SQUASH * radii[lobe, None]
    depth = length((roots[:, None] - centres) / SQUASH) / radii
    exposed = np.flatnonzero(depth.min(axis=1) > 0.97)[:count]
    roots = roots[exposed]
    outward = outward[exposed]

    face = unit(outward + rng.normal(0, 0.28, roots.shape))
    droop = unit(roots * (1, 0, 1)) - UP * 0.5 + rng.normal(0, 0.5, roots.shape)
    side = unit(np.cross(face, droop))
    ahead = np.cross(side, face)
    outline = vec([-0.45, 0.2, 0.55, 0.2], [0, -0.36, 0, 0.36]) * size
    corners = roots[:, None] + outline @ np.stack([ahead, side], axis=1)
    mesh = from_triangles(corners[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3, 3), 0)
    normals, uvs = (
        np.repeat(values, 6, axis=0).reshape(len(mesh.uvs), 3, -1)
        for values in _shading(roots, outward + rng.normal(0, 0.12, roots.shape))
    )
    return replace(mesh, normals=normals, uvs=uvs)


def crown(seed: int, leaves: int, leaf_size: float, segments: int = 8) -> Mesh:
    """One layer of a tree's crown: radius 1, about 0.7 thick, resting on y = 0."""
    rng = np.random.default_rng(seed)
    centres, radii = _lobes(rng)
    sphere = ball(segments)
    parts = []
    for centre, radius in zip(centres, radii, strict=True):
        lobe = sphere.placed(centre, scale=SQUASH * radius)
        normals, uvs = _shading(lobe.positions, sphere.normals)
        parts.append(replace(lobe, normals=normals, uvs=uvs))
    if leaves:
        parts.append(_leaves(rng, centres, radii, leaves, leaf_size))
    return join(parts)


def fir(seed: int, tiers: int = 6, boughs: int = 7) -> Mesh:
    """Height 1. Each tier's uv runs from its hem up to the trunk."""
    rng = np.random.default_rng(seed)
    parts = []
    for tier in range(tiers):
        share = tier / tiers
        angles = circle(2 * boughs) + rng.uniform(0, TAU)
        tips = np.arange(2 * boughs) % 2 * rng.uniform(0.6, 1.3, 2 * boughs)
        radius = 0.19 * (1 - share) ** 0.9 + 0.01
        hem = 0.06 + 0.9 * share
        rings = [
            polar(angles, radius * (0.75 + 0.35 * tips), hem - 0.035 * tips),
            polar(angles, radius * 0.48, hem + 0.09),
            polar(angles, 0, hem + 0.25 - 0.05 * share),
        ]
        parts.append(loft(np.array(rings)))
    return join(parts)
