"""Her hands: a cage of quads, subdivided into one smooth skin, with nails laid on it."""

from itertools import pairwise

import numpy as np

from ..arrays import Array, linear, mix, smoothstep, unit, vec
from ..skin import Skin, merge, patch, subdivide, surface
from ..turns import Z
from .grip import THUMB_PAD
from .prints import SKIN
from .skeleton import FINGERS, THUMB, Digit, on_hand

DIGITS = (*FINGERS, THUMB)
BONES = ["Twist", "Hand", *(f"{digit.name}{k}" for digit in DIGITS for k in range(3))]


class _Cage:
    """A vertex is its place in the hand's space, and then its weight for each of `BONES`."""

    def __init__(self) -> None:
        self.vertices: list[Array] = []
        self.faces: list[list[int]] = []

    def add(self, place: Array, **weights: float) -> int:
        self.vertices.append(np.array([*place, *(weights.get(bone, 0) for bone in BONES)]))
        return len(self.vertices) - 1

    def share(self, vertex: int, bone: str, weight: float) -> None:
        self.vertices[vertex][3 + BONES.index(bone)] += weight
        self.vertices[vertex][3 + BONES.index("Hand")] -= weight

    def bridge(self, a: list[int], b: list[int]) -> None:
        self.faces += [[a[k - 1], a[k], b[k], b[k - 1]] for k in range(len(a))]

    def grow(self, digit: Digit, ring: list[int]) -> None:
        """Draws a digit out of a hole in the palm."""
        forward = unit(digit.direction)
        across = unit(np.cross(forward, Z))
        axes = np.array([across, np.cross(across, forward)])
        hole = np.array([self.vertices[k][:3] for k in ring])
        corners = np.sign((hole - hole.mean(0)) @ axes.T) @ axes
        first, second, third = (f"{digit.name}{k}" for k in range(3))
        joints = digit.points()
        stations = [
            (0.6, 1.08, {first: 1.0}),
            (1.0, 1.12, {first: 0.5, second: 0.5}),
            (1.45, 0.96, {second: 1.0}),
            (2.0, 0.97, {second: 0.5, third: 0.5}),
            (2.55, 0.92, {third: 1.0}),
            (3.0, 0.66, {third: 1.0}),
        ]
        for place, girth, weights in stations[digit is THUMB :]:
            middle = vec(*(np.interp(place, range(4), axis) for axis in joints.T))
            further = [self.add(middle + it * girth * digit.radius, **weights) for it in corners]
            self.bridge(ring, further)
            ring = further
        self.faces.append(ring)


def _cage() -> _Cage:
    cage = _Cage()
    across = np.linspace(1, -1, 5)
    # Along the hand at each of five columns, half the width, and the depth of back and palm.
    rows: list[tuple[float | Array, float, float, float]] = [
        (-0.04, 0.022, 0.015, 0.015),
        (-0.022, 0.022, 0.015, 0.015),
        (-0.003, 0.0215, 0.0145, 0.0145),
        (0.016, 0.03, 0.0145, 0.019),
        (0.052, 0.037, 0.014, 0.0125),
        (np.array([0.078, 0.082, 0.083, 0.078, 0.07]), 0.037, 0.0135, 0.0125),
        (np.array([0.092, 0.098, 0.099, 0.092, 0.084]), 0.0355, 0.008, 0.01),
    ]
    rings = []
    for number, (place, width, back, palm) in enumerate(rows):
        arch = 1 - (0.5 if number < 4 else 0.25) * across**2
        outline = [
            vec(across * width, place, -back * arch),
            vec(across * width, place, palm * arch)[::-1],
        ]
        twist = [1, 1, 0.5, 0, 0, 0, 0][number]
        rings.append([cage.add(at, Twist=twist, Hand=1 - twist) for at in np.concatenate(outline)])
    for near, far in pairwise(rings):
        cage.bridge(near, far)
    cage.faces += [
        [rings[0][k + 1], rings[0][k], rings[0][9 - k], rings[0][8 - k]] for k in range(4)
    ]
    for k, finger in enumerate(FINGERS):
        for ring, weight in ((rings[-1], 0.7), (rings[-2], 0.15)):
            for column in (k, k + 1, 8 - k, 9 - k):
                cage.share(
                    ring[column], f"{finger.name}0", weight / (1 if column in (0, 4, 5, 9) else 2)
                )
        cage.grow(finger, [rings[-1][column] for column in (k, k + 1, 8 - k, 9 - k)])
    hole = [rings[3][9], rings[3][0], rings[4][0], rings[4][9]]
    cage.faces.remove(hole)
    for vertex, weight in zip([*hole, rings[3][8], rings[4][8]], (0.6, 0.4, 0.3, 0.45, 0.3, 0.15)):
        cage.share(vertex, "Thumb0", weight)
    cage.grow(THUMB, hole)
    return cage


def _cast(origins: Array, direction: Array, corners: Array) -> Array:
    """Where rays from inside a mesh first leave it (Möller and Trumbore, 1997)."""
    first, second = corners[:, 1] - corners[:, 0], corners[:, 2] - corners[:, 0]
    across = np.cross(direction, second)
    scale = 1 / ((first * across).sum(-1) + 1e-18)
    offset = origins[..., None, :] - corners[:, 0]
    normal = np.cross(offset, first)
    u, v = (offset * across).sum(-1) * scale, normal @ direction * scale
    reach = (normal * second).sum(-1) * scale
    hits = (u >= -1e-6) & (v >= -1e-6) & (u + v <= 1 + 1e-6) & (reach > 0)
    return np.asarray(origins + direction * np.where(hits, reach, 0.012).min(-1)[..., None])


def _nail(digit: Digit, side: str, corners: Array) -> list[Skin]:
    """A pale plate on a slightly larger dark one, which is its outline."""
    back = -THUMB_PAD if digit is THUMB else -Z
    forward = unit(digit.direction)
    middle = mix(digit.points()[2], digit.points()[3], 0.56)
    near = corners[np.linalg.norm(corners[:, 0] - middle, axis=1) < 0.025]
    angle = np.linspace(0, 2 * np.pi, 13)[:, None]
    oval = (
        forward * np.cos(angle) * 0.0062
        + np.cross(forward, back) * np.sin(angle) * 0.5 * digit.radius
    )
    plates = []
    for radii, lift, color in (([0.8, 1.12], 0.0002, "#d48a76"), ([0, 0.55, 1], 0.0005, "#fcd9cc")):
        points = _cast(middle + oval * np.reshape(radii, (-1, 1, 1)), back, near) + back * lift
        plates.append(patch(on_hand(side, points), color, f"{digit.name}2{side}"))
    return plates


def hand(side: str) -> Skin:
    """The right one is seen close, so it is finer, and has nails."""
    cage = _cage()
    vertices, faces = np.array(cage.vertices), np.array(cage.faces)
    for _ in range(2 if side == "R" else 1):
        vertices, faces = subdivide(vertices, faces)
    triangles = faces[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
    places = vertices[:, :3]
    weights = {bone + side: shares for bone, shares in zip(BONES, vertices.T[3:])}
    tips = np.array([digit.points()[3] for digit in DIGITS])
    flush = smoothstep(0.035, 0, np.linalg.norm(places[:, None] - tips, axis=-1).min(1))
    colors = mix(linear(SKIN), linear("#f7ad98"), 0.7 * flush[:, None])
    skin = surface(on_hand(side, places), triangles, colors, weights)
    nails = [it for d in DIGITS if side == "R" for it in _nail(d, side, places[triangles])]
    return merge([skin, *nails])
