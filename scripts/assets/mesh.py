"""Triangle meshes, and the ways of sweeping one out."""

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace

import numpy as np
from numpy.typing import ArrayLike

from .arrays import TAU, Array, Vector, length, polar, rotation, unit, vec


@dataclass(frozen=True)
class Mesh:
    """Unindexed triangles: each array is (triangle, corner, component)."""

    positions: Array
    normals: Array
    uvs: Array
    tones: Array
    """A grey that multiplies the material's colour."""

    def placed(
        self,
        at: Vector = (0, 0, 0),
        turn: Vector = (0, 0, 0),
        scale: float | Vector = 1.0,
    ) -> "Mesh":
        """Scaled, turned (degrees about X, Y, Z), then moved."""
        matrix = rotation(*turn).T
        factors = np.asarray(scale)
        return replace(
            self,
            positions=(self.positions * factors) @ matrix + np.asarray(at),
            normals=unit((self.normals / factors) @ matrix),
        )

    def toned(self, tone: ArrayLike) -> "Mesh":
        return replace(self, tones=self.tones * tone)

    def facing(self, normals: ArrayLike) -> "Mesh":
        """With other normals, so that many small things shade as one large one."""
        return replace(self, normals=unit(np.zeros_like(self.normals) + normals))

    def with_back(self) -> "Mesh":
        """Visible from both sides, and lit alike on both."""
        back = Mesh(*(getattr(self, f.name)[:, ::-1] for f in fields(self)))
        return join([self, back])

    def mapped_from_above(self) -> "Mesh":
        """With uv spanning its XZ extent."""
        xz = self.positions[..., ::2]
        return replace(self, uvs=(xz - xz.min((0, 1))) / np.ptp(xz, axis=(0, 1)))


def join(meshes: Iterable[Mesh]) -> Mesh:
    parts = list(meshes)
    attributes = [[getattr(part, field.name) for part in parts] for field in fields(Mesh)]
    return Mesh(*map(np.concatenate, attributes))


def from_triangles(corners: Array, crease: float, uvs: Array | None = None) -> Mesh:
    """Shades smoothly across edges that bend by less than `crease` degrees."""
    faces = np.cross(corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0])
    keep = length(faces) > 1e-10
    corners = corners[keep]
    faces = unit(faces[keep])
    normals = np.repeat(faces, 3, axis=0)
    if crease > 0:
        normals = _smoothed(corners, normals, crease)
    mesh = Mesh(
        corners,
        normals.reshape(-1, 3, 3),
        np.zeros((len(corners), 3, 2)) if uvs is None else uvs[keep],
        np.ones((len(corners), 3, 1)),
    )
    if uvs is not None:
        return mesh
    across = vec(corners[..., 0] + corners[..., 2] / 2, -corners[..., 1])
    extent = np.maximum(np.ptp(across, axis=(0, 1)), 1e-9)
    return replace(mesh, uvs=(across - across.min((0, 1))) / extent)


def _smoothed(corners: Array, normals: Array, crease: float) -> Array:
    """Averages face normals at each point, weighted by the corners' angles."""
    edges = [unit(np.roll(corners, k, axis=1) - corners) for k in (1, 2)]
    angles = np.arccos(np.clip((edges[0] * edges[1]).sum(-1), -1, 1)).reshape(-1, 1)
    keys = np.round(corners.reshape(-1, 3) * 1e5).astype(np.int64)
    point = np.unique(keys, axis=0, return_inverse=True)[1].ravel()
    order = np.argsort(point, kind="stable")
    counts = np.bincount(point)
    first = np.cumsum(counts) - counts
    total = np.zeros_like(normals)
    for k in range(counts.max()):
        own = np.flatnonzero(counts[point] > k)
        other = order[first[point[own]] + k]
        alike = (normals[own] * normals[other]).sum(-1) > np.cos(np.radians(crease))
        total[own] += normals[other] * angles[other] * alike[:, None]
    return unit(total)


def quads(grid: Array) -> Array:
    """Two triangles a cell. They face the viewer if rows go up and columns right."""
    a = grid[:-1, :-1]
    b = grid[:-1, 1:]
    c = grid[1:, 1:]
    d = grid[1:, :-1]
    return np.stack([a, b, c, a, c, d], axis=2).reshape(-1, 3, grid.shape[-1])


def sheet(grid: Array, crease: float = 180) -> Mesh:
    """The surface through a (row, column, xyz) grid of points."""
    rows, columns = grid.shape[:2]
    uvs = vec(np.linspace(0, 1, columns), np.linspace(0, 1, rows)[:, None])
    return from_triangles(quads(grid), crease, quads(uvs))


def loft(rings: Array, crease: float = 180) -> Mesh:
    """The skin over a stack of rings that run anticlockwise, seen from above."""
    return sheet(np.concatenate([rings, rings[:, :1]], axis=1), crease)


def circle(count: int) -> Array:
    """Evenly spaced angles, without the last, which is the first again."""
    return np.arange(count) * TAU / count


def lathe(profile: ArrayLike, segments: int, crease: float = 35) -> Mesh:
    """Turns (radius, y) points, listed upwards along the outside, about Y."""
    radius, y = np.asarray(profile, float).T
    return loft(polar(circle(segments), radius[:, None], y[:, None]), crease)


def arc_block(profile: ArrayLike, start: float, end: float, bevel: float, steps: int = 4) -> Mesh:
    """A dressed stone: a closed profile swept between two angles, ends chamfered."""
    outline = np.asarray(profile, float)
    outline = np.concatenate([outline, outline[:1]])
    middle = (outline.min(0) + outline.max(0)) / 2
    inset = middle + (outline - middle) * (1 - 2 * bevel / np.ptp(outline, axis=0))
    core = np.broadcast_to(middle, outline.shape)
    sections = np.stack([core, inset, *[outline] * (steps + 1), inset, core], axis=1)
    margin = bevel / middle[0]
    body = np.linspace(start + margin, end - margin, steps + 1)
    angles = np.concatenate([[start] * 2, body, [end] * 2])
    return sheet(polar(angles, sections[..., 0], sections[..., 1]), 28)


def tube(path: Array, radii: ArrayLike, sides: int, crease: float = 180) -> Mesh:
    """A limb along `path`. `radii` is (point, 1), or (point, side) for ridges."""
    tangents = unit(np.gradient(path, axis=0))
    across = [unit(np.cross(tangents[0], [0.9, 0.1, 0.4]))]
    for tangent in tangents[1:]:
        across.append(unit(across[-1] - tangent * (across[-1] @ tangent)))
    first = np.array(across)[:, None]
    second = np.cross(tangents[:, None], first)
    angle = circle(sides)[:, None]
    spokes = first * np.cos(angle) + second * np.sin(angle)
    return loft(path[:, None] + spokes * np.asarray(radii)[..., None], crease)


def ribbon(path: Array, side: Vector, widths: Array, fold: float = 0) -> Mesh:
    """A blade along `path`; with `fold`, its edges rise by that share of its width."""
    half = unit(side) * widths[:, None] / 2
    if not fold:
        return sheet(np.stack([path - half, path + half], axis=1))
    lift = np.cross(half, unit(np.gradient(path, axis=0))) * 2 * fold
    return sheet(np.stack([path - half + lift, path, path + half + lift], axis=1))


def ball(segments: int) -> Mesh:
    """A sphere of radius 1."""
    angle = np.linspace(0, np.pi, segments // 2 + 1)
    return lathe(vec(np.sin(angle), -np.cos(angle)), segments, 180)


def landscape_grid(near: float, far: float, rings: int, spokes: int) -> Array:
    """A level disc whose cells grow beyond `near`, and are finest towards -Z."""
    radius = near * np.sinh(np.linspace(np.arcsinh(far / near), 0, rings))
    even = np.linspace(0, TAU, spokes + 1)
    return polar(even + 0.62 * np.sin(even), radius[:, None])
