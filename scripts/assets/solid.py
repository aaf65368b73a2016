"""Faceted solids: what lies behind a set of planes, less what cutters take out.

A plane is (nx, ny, nz, d), and keeps the points p with n . p <= d.
"""

from collections.abc import Sequence

import numpy as np

from .arrays import Array, Random, Vector, length, unit
from .mesh import Mesh, from_triangles

EPSILON = 1e-7


def plane(normal: Vector, through: Vector) -> Array:
    direction = unit(normal)
    return np.append(direction, direction @ np.asarray(through))


def box(size: Vector) -> list[Array]:
    return [plane(n, n * size / 2) for n in np.concatenate([np.eye(3), -np.eye(3)])]


def chipped(planes: list[Array], direction: Vector, depth: float) -> list[Array]:
    """Breaks `depth` off the corner or edge that lies furthest in `direction`."""
    normal = unit(direction)
    reach = (np.concatenate(_faces(planes)) @ normal).max()
    return [*planes, np.append(normal, reach - depth)]


def weathered(planes: list[Array], chips: int, depth: float, rng: Random) -> list[Array]:
    for _ in range(chips):
        planes = chipped(planes, rng.normal(size=3), depth * rng.uniform(0.4, 1))
    return planes


def solid(planes: list[Array], cutters: Sequence[list[Array]] = (), crease: float = 0) -> Mesh:
    """The convex body behind `planes`, with each convex cutter carved out of it."""
    faces = _faces(planes)
    for index, cutter in enumerate(cutters):
        walls = [_inside(face, planes)[::-1] for face in _faces(cutter)]
        for earlier in cutters[:index]:
            walls = _outside(walls, earlier)
        faces = _outside(faces, cutter) + [w for w in walls if len(w) > 2]
    points = np.unique(np.concatenate(faces).round(7), axis=0)
    return from_triangles(np.concatenate([_fan(f, points) for f in faces]), crease)


def _clip(polygon: Array, cut: Array) -> Array:
    """Sutherland and Hodgman's clipping, against one plane."""
    height = polygon @ cut[:3] - cut[3]
    if (height <= EPSILON).all():
        return polygon
    kept = []
    for i in range(len(polygon)):
        a, b = height[i - 1], height[i]
        if min(a, b) < -EPSILON and max(a, b) > EPSILON:
            kept.append(polygon[i - 1] + (polygon[i] - polygon[i - 1]) * a / (a - b))
        if b <= EPSILON:
            kept.append(polygon[i])
    return np.array(kept if len(kept) > 2 else []).reshape(-1, 3)


def _inside(polygon: Array, planes: list[Array]) -> Array:
    for cut in planes:
        polygon = _clip(polygon, cut)
    return polygon


def _outside(polygons: list[Array], planes: list[Array]) -> list[Array]:
    pieces = []
    for polygon in polygons:
        if not len(_inside(polygon, planes)):
            pieces.append(polygon)
            continue
        for index, cut in enumerate(planes):
            pieces.append(_clip(_inside(polygon, planes[:index]), -cut))
    return [piece for piece in pieces if len(piece)]


def _faces(planes: list[Array]) -> list[Array]:
    faces = []
    for index, cut in enumerate(planes):
        u = unit(np.cross(cut[:3], [0.31, 0.57, 0.76])) * 30
        v = np.cross(cut[:3], u)
        square = cut[:3] * cut[3] + np.array([u, v, -u, -v])
        faces.append(_inside(square, planes[:index] + planes[index + 1 :]))
    return [face for face in faces if len(face)]


def _fan(polygon: Array, points: Array) -> Array:
    """Triangulates, stopping at any point on an edge: T-junctions would leak light."""
    border = []
    for start, end in zip(polygon, np.roll(polygon, -1, axis=0), strict=True):
        direction = unit(end - start)
        offsets = points - start
        along = offsets @ direction
        on_edge = length(np.cross(offsets, direction)) < 1e-6
        on_edge &= (along > 1e-5) & (along < length(end - start) - 1e-5)
        border += [start, *points[on_edge][np.argsort(along[on_edge])]]
    hub = border[0]
    rim = border[1:]
    if len(border) > len(polygon):
        hub = polygon.mean(axis=0)
        rim = [*border, border[0]]
    return np.array([[hub, rim[k], rim[k + 1]] for k in range(len(rim) - 1)])
