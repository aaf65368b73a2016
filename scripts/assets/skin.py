"""Indexed meshes whose vertices have colours and follow joints."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from .arrays import Array, linear, unit
from .mesh import quads

Weights: TypeAlias = Mapping[str, ArrayLike]


@dataclass(frozen=True)
class Skin:
    positions: Array
    normals: Array
    colors: Array
    uvs: Array
    triangles: Array
    weights: dict[str, Array]

    def facing(self, normals: Array) -> "Skin":
        """With other normals, and wound to agree with them."""
        agrees = (self.normals * normals).sum() > 0
        triangles = self.triangles if agrees else self.triangles[:, ::-1]
        return replace(self, normals=unit(normals), triangles=triangles)


def surface(
    points: Array,
    triangles: Array,
    color: str | Array,
    weights: str | Weights,
    uvs: ArrayLike = 0.0,
) -> Skin:
    """Smoothly shaded. The other arguments broadcast to the shape of `points`."""
    shape = points.shape[:-1]
    positions = points.reshape(-1, 3)
    a, b, c = positions[triangles.T]
    welded = np.unique(np.round(positions * 1e5).astype(int), axis=0, return_inverse=True)[1]
    welded = welded.ravel()
    normals = np.zeros_like(positions)
    np.add.at(normals, welded[triangles], np.cross(b - a, c - a)[:, None])
    tint = linear(color) if isinstance(color, str) else color
    shares = {weights: 1.0} if isinstance(weights, str) else weights
    return Skin(
        positions,
        unit(normals[welded] + (0, 1e-11, 0)),
        np.broadcast_to(tint, (*shape, 3)).reshape(-1, 3),
        np.broadcast_to(uvs, (*shape, 2)).reshape(-1, 2),
        triangles,
        {joint: np.broadcast_to(share, shape).ravel() for joint, share in shares.items()},
    )


def patch(grid: Array, color: str | Array, weights: str | Weights, uvs: ArrayLike = 0.0) -> Skin:
    """The surface through a (row, column, xyz) grid."""
    numbers = np.arange(grid[..., 0].size).reshape(*grid.shape[:2], 1)
    return surface(grid, quads(numbers)[..., 0], color, weights, uvs)


def merge(skins: Iterable[Skin]) -> Skin:
    parts = list(skins)
    starts = np.cumsum([0] + [len(part.positions) for part in parts])
    joints = dict.fromkeys(joint for part in parts for joint in part.weights)

    def shares(joint: str) -> Array:
        return np.concatenate([p.weights.get(joint, np.zeros(len(p.uvs))) for p in parts])

    return Skin(
        np.concatenate([part.positions for part in parts]),
        np.concatenate([part.normals for part in parts]),
        np.concatenate([part.colors for part in parts]),
        np.concatenate([part.uvs for part in parts]),
        np.concatenate([part.triangles + start for part, start in zip(parts, starts)]),
        {joint: shares(joint) for joint in joints},
    )


def along(place: ArrayLike, stations: Sequence[tuple[float, str]]) -> dict[str, Array]:
    """Weights that pass from joint to joint as `place` passes their stations, which ascend."""
    marks = [mark for mark, _ in stations]
    return {
        joint: np.interp(np.asarray(place), marks, [name == joint for _, name in stations])
        for _, joint in stations
    }


def subdivide(vertices: Array, faces: Array) -> tuple[Array, Array]:
    """One step of Catmull and Clark (1978) on a closed mesh of quads. Every column is smoothed."""
    pairs = np.sort(np.stack([faces, np.roll(faces, -1, axis=1)], axis=-1), axis=-1)
    edges, edge_of = np.unique(pairs.reshape(-1, 2), axis=0, return_inverse=True)
    edge_of = edge_of.reshape(-1, 4)
    middles = vertices[faces].mean(1)
    on_edges = vertices[edges].sum(1)
    np.add.at(on_edges, edge_of, middles[:, None])
    around = np.zeros_like(vertices)
    np.add.at(around, faces, middles[:, None] + vertices[np.roll(faces, -1, axis=1)])
    valence = np.bincount(faces.ravel(), minlength=len(vertices)).clip(1)[:, None]
    moved = (around / valence + (valence - 2) * vertices) / valence
    edge_of = edge_of + len(vertices)
    middle_of = np.arange(len(faces))[:, None] + len(vertices) + len(edges) + 0 * faces
    finer = np.stack([faces, edge_of, middle_of, np.roll(edge_of, 1, axis=1)], axis=-1)
    # Numbered in the order of use, neighbours lie near each other, which compresses well.
    order = np.argsort(np.unique(finer, return_index=True)[1])
    points = np.concatenate([moved, on_edges / 4, middles])
    return points[order], np.argsort(order)[finer].reshape(-1, 4)
