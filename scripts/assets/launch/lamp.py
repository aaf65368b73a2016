"""A dawn lamp: a round screen on an arm, which rises from behind an arch of reeded glass.

A unit is about 10 cm. The lamp stands on y = 0 and faces +Z.
"""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from .. import gltf
from ..arrays import Array, mix, polar, smoothstep, unit, vec
from ..gltf import Material, Model, Node
from ..mesh import Mesh, circle, from_triangles, join, lathe, loft, quads, sheet
from .document import Document

GLASS = Material("Glass", "#ffffff", 0.2)
SHELL = Material("Shell", "#4c4e57", 0.42)
SPUN = Material("Spun", "#b8b2ac", 0.3)
POLISH = Material("Polish", "#e6d8c6", 0.24)
KNURL = Material("Knurl", "#e0d0bc", 0.42)
RUBBER = Material("Rubber", "#08080a", 1)
SCREEN = Material("Screen", "#000000", 0.25)
LIGHT = Material("Light", "#000000", 0.5)
TICKS = Material("Ticks", "#000000", 1)

DECK = 0.4
"""The height of the base's top."""
REEDS = 13
ARCH_RADIUS = 0.78
ARCH_SPRING = 1.45
"""How far above the deck the arch begins to curve."""
SUN_RADIUS = 0.72
ARM = 1.4
PIVOT = (0.72, DECK + 0.02, -0.36)


def _bare(mesh: Mesh) -> Mesh:
    """Without uvs, whose seams would keep corners from being welded."""
    return replace(mesh, uvs=np.zeros_like(mesh.uvs))


def _glass() -> Mesh:
    """Reeded in front, flat behind, and rounded along its edge."""
    half, edge, depth = 0.09, 0.05, 0.028
    pitch = 2 * ARCH_RADIUS / REEDS
    # The arch is steepest over the outer reeds, so those get more columns.
    outer = 1 - np.cos(np.linspace(0, np.pi / 2, 13))
    inner = np.linspace(1, REEDS - 1, 6 * (REEDS - 2) + 1)[1:-1]
    across = np.concatenate([outer, inner, REEDS - outer[::-1]])
    x = across * pitch - ARCH_RADIUS
    rise = np.sqrt(np.maximum(ARCH_RADIUS**2 - x**2, 0))
    relief = depth * (1 - (2 * (across % 1) - 1) ** 2)

    top = vec(x, ARCH_SPRING + rise, half + relief)
    face = from_triangles(quads(np.stack([top * (1, 0, 1), top])), 40)
    back = top * (1, 1, 0) - (0, 0, half)
    rear = from_triangles(quads(np.stack([back, back * (1, 0, 1)])), 40)

    border = np.concatenate([top[:1] * (1, 0, 1), top, top[-1:] * (1, 0, 1)])
    outwards = np.pad(unit(vec(x, rise, 0)), ((1, 1), (0, 0)), "edge")
    rings = [border]
    # How far out each ring lies, as a share of the edge, and its z as a share of the half depth.
    for out, z in ((0.55, 0.85), (0.9, 0.55), (1, 0), (0.8, -0.7), (0, -1)):
        rings.append(border * (1, 1, 0) + outwards * edge * out + (0, 0, half * z))
    return _bare(join([face, sheet(np.stack(rings), 60), rear]))


def _pill(profile: ArrayLike, half_length: float, segments: int = 28) -> Mesh:
    """Sweeps (radius, y) points round a line along X."""
    radius, y = np.asarray(profile, float).T
    # The straight sides end in a short step each, which keeps their normals flat.
    turn = np.pad(np.linspace(0, np.pi, segments + 1), 1, "edge")
    ends = np.pad(np.full(segments + 1, half_length), 1, constant_values=half_length - 0.01)
    rings = polar(np.concatenate([turn, turn + np.pi]), radius[:, None], y[:, None])
    return _bare(loft(rings + vec(np.concatenate([ends, -ends]), 0, 0), 30))


def _base() -> Model:
    wall = [(0.44, 0.05), (0.52, 0.062), (0.555, 0.095), (0.565, 0.14), (0.565, DECK - 0.02)]
    clamp = [(0.155, DECK), (0.155, DECK + 0.045), (0.14, DECK + 0.06), (0.125, DECK + 0.06)]
    gasket = [(0.127, DECK + 0.055), (0, DECK + 0.055)]
    barrel = [(0, -0.08), (0.065, -0.08), (0.08, -0.065), (0.08, 0.065), (0.065, 0.08), (0, 0.08)]
    return {
        SHELL: join([_pill(wall, 0.98), _pill([(0.545, DECK), (0, DECK)], 0.98)]),
        POLISH: join(
            [
                _pill([(0.565, DECK - 0.02), (0.545, DECK)], 0.98),
                _pill(clamp, 0.74, 14).placed((-0.42, 0, 0.14)),
            ]
        ),
        KNURL: _bare(lathe(barrel, 24)).placed(PIVOT, turn=(90, 0, 0)),
        RUBBER: join(
            [
                _pill([(0.47, 0), (0.47, 0.06)], 0.98, 8),
                _pill(gasket, 0.74, 14).placed((-0.42, 0, 0.14)),
            ]
        ),
    }


def _mark(angle: float, inner: float, outer: float, width: float, y: float) -> Mesh:
    """A level stroke along a radius, `angle` degrees about Y."""
    corners = vec(np.array([-width, width]) / 2, y, np.array([[outer], [inner]]))
    return _bare(sheet(corners)).placed(turn=(0, angle, 0))


def _dial() -> Model:
    """Its side is knurled in diamonds, under a polished lip, a spun ring and a dark face."""
    rows, columns = np.ogrid[:7, :96]
    radius = 0.252 - 0.01 * ((rows % 2) & (columns % 2 == (rows // 2) % 2))
    side = loft(polar(circle(96), radius, 0.01 + 0.134 * rows / 6), 180)
    lip = lathe([(0.252, 0.144), (0.252, 0.152), (0.236, 0.172), (0.226, 0.172)], 72)
    return {
        KNURL: _bare(side),
        POLISH: _bare(lip),
        SPUN: lathe([(0.226, 0.172), (0.155, 0.162)], 72),
        RUBBER: _bare(lathe([(0.155, 0.162), (0, 0.162)], 72)),
        LIGHT: _mark(0, 0.165, 0.222, 0.018, 0.173),
    }


def _scale() -> Model:
    """The marks round the dial. Every fourth is longer, and u goes from 0 to 1 along them."""
    marks = []
    for k, share in enumerate(np.linspace(0, 1, 33)):
        mark = _mark(120 - 240 * share, 0.29, 0.33 if k % 4 else 0.36, 0.012, 0.002)
        marks.append(replace(mark, uvs=mark.uvs + share))
    return {TICKS: join(marks)}


def _sun() -> Model:
    """A round screen in a polished bezel. Its uv spans the screen as a picture's does."""

    def turned(profile: ArrayLike, segments: int) -> Mesh:
        return _bare(lathe(profile, segments, 40)).placed(turn=(90, 0, 0), scale=SUN_RADIUS)

    screen = turned([(0.978, 0.08), (0, 0.08)], 96)
    uvs = 0.5 + screen.positions[..., :2] * (1, -1) / (2 * 0.978 * SUN_RADIUS)
    return {
        SCREEN: replace(screen, uvs=uvs.clip(0, 1)),
        POLISH: turned([(0.98, -0.06), (1, -0.02), (1, 0.06), (0.992, 0.085), (0.978, 0.08)], 96),
        SHELL: turned([(0, -0.16), (0.6, -0.14), (0.985, -0.055)], 48),
    }


def _about(axis: ArrayLike, degrees: Array) -> Array:
    """Quaternions."""
    half = np.radians(degrees)[:, None] / 2
    return np.concatenate([np.sin(half) * axis, np.cos(half)], axis=1)


def _add_clips(document: Document) -> None:
    time = np.linspace(0, 10, 81)
    lean = mix(2, 59, (1 - time / 10) ** 3)
    swing = {
        ("Arm", "rotation"): _about((0, 0, 1), lean),
        ("Sun", "rotation"): _about((0, 0, 1), -lean),
    }
    document.clip("Rise", time, swing)

    time = np.linspace(0, 2, 41)
    turn = mix(120, -90, smoothstep(0, 2, time))
    document.clip("Turn", time, {("Dial", "rotation"): _about((0, 1, 0), turn)})

    # The camera starts low and near, and slows as it swings round to the front.
    time = np.linspace(0, 5, 76)
    share = mix(1 - (1 - time / 5) ** 3, time / 5, 0.25)
    yaw, pitch = mix(-22, -3, share), mix(5, 0.5, share)
    away = mix(7.7, 8.7, share)
    level = away * np.cos(np.radians(pitch))
    place = polar(np.radians(yaw), level, 1.25 - away * np.sin(np.radians(pitch)))
    _, sin_yaw, _, cos_yaw = _about((0, 1, 0), yaw).T
    sin_pitch, _, _, cos_pitch = _about((1, 0, 0), pitch).T
    aim = vec(cos_yaw * sin_pitch, sin_yaw * cos_pitch, -sin_yaw * sin_pitch, cos_yaw * cos_pitch)
    document.clip("Dolly", time, {("Camera", "translation"): place, ("Camera", "rotation"): aim})


def build() -> bytes:
    rod = _bare(lathe([(0.03, 0), (0.03, ARM)], 14))
    sun = Node("Sun", _sun(), at=(0, ARM, 0.13))
    dial = (0.98, DECK, 0.08)
    nodes = [
        Node("Base", _base()),
        Node("Glass", {GLASS: _glass()}, at=(-0.42, DECK + 0.03, 0.14)),
        Node("Arm", {POLISH: rod}, [sun], at=PIVOT),
        Node("Dial", _dial(), at=dial),
        Node("Scale", _scale(), at=dial),
        Node("Camera"),
    ]
    document = Document(gltf.encode(nodes))
    document.finish("Shell", metallic=1)
    document.finish("Polish", metallic=1)
    document.finish("Knurl", metallic=1)
    grain = {"anisotropyStrength": 0.9, "anisotropyRotation": 1.5708}
    document.finish("Spun", metallic=1, anisotropy=grain)
    document.spin("Spun")
    document.finish(
        "Glass",
        transmission={"transmissionFactor": 1},
        volume={
            "thicknessFactor": 0.7,
            "attenuationColor": [0.96, 0.9, 0.85],
            "attenuationDistance": 0.7,
        },
    )
    document.camera("Camera", fov=24)
    _add_clips(document)
    return document.encode()
