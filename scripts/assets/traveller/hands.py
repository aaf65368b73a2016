"""Her hands: a cage of quads, subdivided into one smooth skin, with a few creases on it."""

from itertools import pairwise

import numpy as np

from ..arrays import Array, length, linear, mix, smoothstep, spline, unit, vec
from ..skin import Skin, merge, patch, subdivide, surface
from ..turns import Z
from .grip import THUMB_PAD
from .prints import SKIN
from .skeleton import FINGERS, THUMB, Digit, hand_axes, on_hand

CREASE = "#c4705e"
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
            (0.55, 1.04, {first: 1.0}),
            (1.0, 1.04, {first: 0.5, second: 0.5}),
            (1.5, 0.99, {second: 1.0}),
            (2.0, 0.94, {second: 0.5, third: 0.5}),
            (2.58, 0.86, {third: 1.0}),
            (3.03, 0.5, {third: 1.0}),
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
        (-0.06, 0.021, 0.017, 0.017),
        (-0.02, 0.019, 0.0145, 0.0145),
        (-0.002, 0.019, 0.0135, 0.0135),
        (0.015, 0.0245, 0.0125, 0.0145),
        (0.044, 0.029, 0.011, 0.009),
        (np.array([0.068, 0.072, 0.073, 0.068, 0.061]) - 0.003, 0.031, 0.0095, 0.0085),
        (np.array([0.08, 0.084, 0.085, 0.079, 0.072]) - 0.004, 0.03, 0.0065, 0.007),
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


def _back(digit: Digit) -> Array:
    return -THUMB_PAD if digit is THUMB else -Z


def _near(places: Array, centre: Array, radius: float) -> Array:
    return np.asarray(np.exp(-((length(places - centre) / radius) ** 2)))


def _swellings(places: Array) -> Array:
    """How far the skin rises over knuckles, pads and the bone of the wrist."""
    rise = 0.002 * _near(places, vec(0.013, 0.026, 0.016), 0.016)
    rise += 0.002 * _near(places, mix(THUMB.root, THUMB.points()[1], 0.55), 0.02)
    rise += 0.0018 * _near(places, vec(-0.02, 0.026, 0.011), 0.015)
    rise += 0.0018 * _near(places, vec(-0.013, -0.006, -0.008), 0.007)
    for finger in FINGERS:
        rise += 0.0012 * _near(places, finger.points()[0] - 1.3 * finger.radius * Z, 0.007)
    return rise


def _jointed(shares: Array) -> Array:
    """Narrows the blends along each finger, so that it bends at its knuckles and not between."""
    beyond = [k for k, bone in enumerate(BONES) if bone[-1] in "12"]
    sharp = shares**2 / (shares**2).sum(1, keepdims=True)
    return mix(shares, sharp, smoothstep(0, 0.1, shares[:, beyond].sum(1, keepdims=True)))


def _creases() -> list[tuple[Array, Array]]:
    """Strokes inside the hand, each with the direction of the skin that it is drawn on."""
    share = np.linspace(-1, 1, 5)[:, None]
    strokes = []
    for digit in DIGITS:
        joints, back, forward = digit.points(), _back(digit), unit(digit.direction)
        across = np.cross(forward, back) * digit.radius * share
        strokes.append((joints[2 if digit is THUMB else 1] + 0.6 * across, -back))
    lines = (
        [(0.022, 0.055, 0), (0.008, 0.045, 0), (0.001, 0.03, 0), (0.001, 0.014, 0)],
        [(0.012, 0.064, 0), (-0.004, 0.057, 0), (-0.022, 0.053, 0)],
    )
    return [*strokes, *((spline(line, 9), Z) for line in lines)]


def _stroke(path: Array, outward: Array, side: str, places: Array, skin: Skin) -> Skin:
    """A tapered line that moves with the skin nearest to it."""
    width = 0.00032 * np.sin(np.linspace(0.2, np.pi - 0.2, len(path)))[:, None]
    aside = unit(np.cross(np.gradient(path, axis=0), outward)) * width
    corners = places[skin.triangles]
    corners = corners[length(corners[:, 0] - path.mean(0)) < 0.035]
    points = _cast(np.stack([path + aside, path - aside]), outward, corners) + outward * 0.0004
    apart = length(points[..., None, :] - places)
    near = np.exp(-((apart / 0.003) ** 2))
    weights = {bone: near @ shares / near.sum(-1) for bone, shares in skin.weights.items()}
    return patch(on_hand(side, points), CREASE, weights).facing(
        skin.normals[apart.argmin(-1).ravel()]
    )


def _colors(places: Array, normals: Array, shares: Array) -> Array:
    """Warm at tips and knuckles, and darker on the fingers' flanks, which keeps them apart."""
    flush = np.zeros(len(places))
    for digit in DIGITS:
        flush += _near(places, digit.points()[3], 0.018)
        for knuckle in digit.points()[:2] + 0.007 * _back(digit):
            flush += 0.6 * _near(places, knuckle, 0.008)
    colors = mix(linear(SKIN), linear("#f59c88"), 0.25 * np.clip(flush, 0, 1)[:, None])
    on_finger = shares[:, 2:14].sum(1)
    between = smoothstep(0.027, 0.022, abs(places[:, 0]) - 0.14 * (places[:, 1] - 0.073))
    flank = smoothstep(0.72, 0.95, abs(normals[:, 0])) * smoothstep(0.3, 0.7, on_finger) * between
    return mix(colors, linear("#c06860"), 0.3 * flank[:, None])


def hand(side: str) -> Skin:
    """The right one is seen close, so it is finer, and has creases."""
    cage = _cage()
    vertices, faces = np.array(cage.vertices), np.array(cage.faces)
    for _ in range(2 if side == "R" else 1):
        vertices, faces = subdivide(vertices, faces)
    triangles = faces[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3)
    places, shares = vertices[:, :3], _jointed(vertices[:, 3:])
    normals = surface(places, triangles, SKIN, "Hand").normals
    normals *= np.sign((normals * places).sum())
    places = places + normals * _swellings(places)[:, None]
    weights = {bone + side: column for bone, column in zip(BONES, shares.T)}
    skin = surface(on_hand(side, places), triangles, _colors(places, normals, shares), weights)
    outwards = normals @ hand_axes(side).T
    skin = skin.facing(skin.normals * np.sign((skin.normals * outwards).sum()))
    if side == "L":
        return skin
    return merge([skin, *(_stroke(*it, side, places, skin) for it in _creases())])
