"""Parts of buildings: blocks, piers, arches and raised lines. Their fronts face +Z."""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array, length, unit, vec
from .mesh import Mesh, from_triangles, loft, sheet


def pier(profile: ArrayLike, half_x: float = 0, half_z: float = 0) -> Mesh:
    """A rectangle, grown by the first of each (margin, y), listed upwards. It is closed on top."""
    margin, y = np.asarray(profile, float).T[..., None]
    x, z = np.array([[-1, 1, 1, -1], [1, 1, -1, -1]])
    rings = vec(x * (half_x + margin), y, z * (half_z + margin))
    return loft(np.concatenate([rings, rings[-1:] * (0, 1, 0)]), 0)


def arch_line(radius: ArrayLike, spring: float, steps: int) -> Array:
    """(point, radius, xy): up a left jamb from 0, over a half circle and down again."""
    angle = np.linspace(np.pi, 0, steps + 1)[:, None]
    radii = np.atleast_1d(radius)
    curve = vec(np.cos(angle) * radii, spring + np.sin(angle) * radii)
    return np.concatenate([curve[:1] * (1, 0), curve, curve[-1:] * (1, 0)])


def arch(profile: ArrayLike, spring: float, steps: int = 16) -> Mesh:
    """Sweeps (radius, z) points, listed from the outside inwards over the front, along an arch."""
    radius, z = np.asarray(profile, float).T
    line = arch_line(radius, spring, steps)
    return sheet(vec(line[..., 0], line[..., 1], z), 32)


def panel(outline: Array) -> Mesh:
    """Fills a convex outline that runs clockwise in XY."""
    points = vec(outline[:, 0], outline[:, 1], 0)
    fan = [[points[0], points[k + 1], points[k]] for k in range(1, len(points) - 1)]
    return from_triangles(np.array(fan), 0)


def opening(radius: float, spring: float, steps: int = 16) -> Mesh:
    """What fills an arch."""
    return panel(arch_line(radius, spring, steps)[:, 0])


def relief(points: ArrayLike, width: float, height: float) -> Mesh:
    """A raised line in XY, with mitred corners and round ends. One point makes a boss."""
    path = np.asarray(points, float)
    if len(path) == 1:
        path = path + [[-0.01 * width, 0], [0.01 * width, 0]]
    ahead = unit(np.diff(path, axis=0))
    before, after = np.concatenate([ahead[:1], ahead]), np.concatenate([ahead, ahead[-1:]])
    mitre = unit(before + after) * (2 / length(before + after).clip(1))[:, None]
    cap = np.radians([35, 65, 90])[:, None]
    start, end = ahead[0], ahead[-1]
    reach = np.sin(cap) * width / 2
    path = np.concatenate([(path[0] - start * reach)[::-1], path, path[-1] + end * reach])
    mitre = np.concatenate([(start * np.cos(cap))[::-1], mitre, end * np.cos(cap)])
    right = mitre[:, None, ::-1] * (1, -1) * width / 2
    section = path[:, None] + right * np.array([-1.1, -1, 1, 1.1])[:, None]
    return sheet(vec(section[..., 0], section[..., 1], [0, height, height, 0]), 50)
