"""Writes a skinned, animated figure as binary glTF 2.0, quantised."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .arrays import Array, length
from .container import ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER, glb
from .skin import Skin

COMPONENT_TYPES = {"int8": 5120, "uint8": 5121, "int16": 5122, "uint16": 5123, "float32": 5126}
EXTENT = 2.5
"""Positions are stored as shares of this."""
MOST_REPEATS = 32
"""A uv's u is stored as a share of this."""
STRIDES = (32, 16, 8, 4, 2, 1)
COARSE = 0.02
"""A rotation with this tolerance is stored in bytes."""
FEW_KEYS = 40
ACCESSOR_BYTES = 130


@dataclass(frozen=True)
class Joint:
    """It is bound unturned, at `at` in the model's space."""

    parent: str | None
    at: Array
    tolerance: float = 0.01
    """How far a channel may stray where keys are left out: metres, or halves of radians."""


@dataclass(frozen=True)
class Fabric:
    """A two-sided, matte material. Its picture, a PNG, repeats along u."""

    name: str
    picture: bytes | None = None


@dataclass(frozen=True)
class Part:
    name: str
    skins: Mapping[Fabric, Skin]
    visible: bool = True
    morphs: Mapping[str, Array] = field(default_factory=dict)
    """Offsets of the vertices of its one skin."""


@dataclass(frozen=True)
class Clip:
    """Evenly spaced samples for each (node, path), from 0 to `seconds` inclusive."""

    name: str
    seconds: float
    channels: Mapping[tuple[str, str], Array]
    keeps_still_channels: bool = False


def encode(
    joints: Mapping[str, Joint],
    rest: Mapping[tuple[str, str], Array],
    parts: Sequence[Part],
    clips: Sequence[Clip],
) -> bytes:
    """`rest` is the file's own pose. A clip leaves out the channels that keep to it."""
    writer = _Writer(joints, rest)
    roots = [0, *map(writer.part, parts)]
    for clip in clips:
        writer.clip(clip)
    needed = ["KHR_mesh_quantization", "KHR_texture_transform"]
    buffer = writer.finish()
    document = {
        "asset": {"version": "2.0", "generator": "Segue's scripts/assets"},
        "extensionsUsed": [*needed, "KHR_node_visibility"],
        "extensionsRequired": needed,
        "scene": 0,
        "scenes": [{"nodes": roots}],
        "samplers": [{"wrapT": 33071}],
        "buffers": [{"byteLength": len(buffer)}],
        **writer.lists,
    }
    return glb(document, buffer)


def _quantised(values: Array, kind: str) -> Array:
    return np.asarray(np.round(values * np.iinfo(kind).max).astype(kind))


def _errors(samples: Array, kept: Array) -> Array:
    steps = np.arange(len(samples))
    followed = np.stack([np.interp(steps, kept, column) for column in samples[kept].T], axis=1)
    return length(followed - samples)


def _evenly(samples: Array, tolerance: float) -> Array:
    """The fewest evenly spaced samples that follow the rest. Channels can share their times."""
    moving = np.flatnonzero(abs(samples - samples[-1]).max(1) > tolerance / 10)
    end = (moving[-1] // STRIDES[0] + 1) * STRIDES[0] if len(moving) else 0
    choices = (np.arange(0, end + 1, stride) for stride in STRIDES)
    return next(kept for kept in choices if _errors(samples, kept).max() <= tolerance)


def _corners(samples: Array, tolerance: float) -> Array:
    """Samples at any spacing, for a channel that is still between sudden moves."""
    kept = np.array([0, len(samples) - 1])
    while (errors := _errors(samples, kept)).max() > tolerance:
        kept = np.sort(np.append(kept, errors.argmax()))
    return kept


def _lightest(samples: Array, tolerance: float) -> Array:
    """Whichever weighs less. Corners need times of their own, and an accessor for those."""
    even = _evenly(samples, tolerance)
    if len(even) < FEW_KEYS:
        return even
    corners = _corners(samples, tolerance)
    value_bytes = 4 if tolerance >= COARSE else 8
    corners_bytes = len(corners) * (value_bytes + 4) + ACCESSOR_BYTES
    return corners if corners_bytes < len(even) * value_bytes else even


def _unbroken(quaternions: Array) -> Array:
    """With signs chosen so that neighbours are near each other."""
    flips = np.where((quaternions[1:] * quaternions[:-1]).sum(1) < 0, -1, 1)
    return np.asarray(quaternions * np.cumprod([1, *flips])[:, None])


class _Writer:
    def __init__(self, joints: Mapping[str, Joint], rest: Mapping[tuple[str, str], Array]) -> None:
        self.joints = joints
        self.rest = rest
        self.buffer = bytearray()
        self.keys = bytearray()
        self.lists: dict[str, list[dict[str, Any]]] = {"bufferViews": [{"buffer": 0}]}
        self.known: dict[tuple[bytes, tuple[int, ...]], int] = {}
        self.materials: dict[Fabric, int] = {}
        self.nodes = {name: number for number, name in enumerate(joints)}
        for name in joints:
            self.joint(name)
        unbind = np.tile(np.diag([EXTENT, EXTENT, EXTENT, 1]), (len(joints), 1, 1))
        unbind[:, 3, :3] = [-joint.at for joint in joints.values()]
        matrices = self.samples(unbind.reshape(-1, 16).astype("<f4"))
        self.add("skins", {"joints": list(range(len(joints))), "inverseBindMatrices": matrices})

    def add(self, kind: str, entry: dict[str, Any]) -> int:
        self.lists.setdefault(kind, []).append(entry)
        return len(self.lists[kind]) - 1

    def finish(self) -> bytes:
        """The first view, which all keys share, goes at the end of the buffer."""
        self.lists["bufferViews"][0] |= {
            "byteOffset": len(self.buffer),
            "byteLength": len(self.keys),
        }
        return bytes(self.buffer + self.keys)

    def joint(self, name: str) -> None:
        joint = self.joints[name]
        offset = joint.at - (self.joints[joint.parent].at if joint.parent else 0)
        entry: dict[str, Any] = {
            "name": name,
            "translation": self.rest.get((name, "translation"), offset).round(5).tolist(),
        }
        if (name, "rotation") in self.rest:
            entry["rotation"] = self.rest[name, "rotation"].round(6).tolist()
        if children := [self.nodes[n] for n, it in self.joints.items() if it.parent == name]:
            entry["children"] = children
        self.add("nodes", entry)

    def part(self, part: Part) -> int:
        primitives = [self.primitive(*item) for item in part.skins.items()]
        mesh: dict[str, Any] = {"name": part.name, "primitives": primitives}
        if part.morphs:
            primitives[0]["targets"] = [{"POSITION": self.places(m)} for m in part.morphs.values()]
            mesh["weights"] = self.rest[part.name, "weights"].round(3).tolist()
            mesh["extras"] = {"targetNames": list(part.morphs)}
        node: dict[str, Any] = {"name": part.name, "mesh": self.add("meshes", mesh), "skin": 0}
        if not part.visible:
            node["extensions"] = {"KHR_node_visibility": {"visible": False}}
        self.nodes[part.name] = self.add("nodes", node)
        return self.nodes[part.name]

    def material(self, fabric: Fabric) -> int:
        if fabric not in self.materials:
            pbr: dict[str, Any] = {"metallicFactor": 0}
            if fabric.picture:
                view = self.view(fabric.picture)
                image = {"bufferView": view, "mimeType": "image/png"}
                texture = {"source": self.add("images", image), "sampler": 0}
                pbr["baseColorTexture"] = {
                    "index": self.add("textures", texture),
                    "extensions": {"KHR_texture_transform": {"scale": [MOST_REPEATS, 1]}},
                }
            entry = {"name": fabric.name, "pbrMetallicRoughness": pbr, "doubleSided": True}
            self.materials[fabric] = self.add("materials", entry)
        return self.materials[fabric]

    def primitive(self, fabric: Fabric, skin: Skin) -> dict[str, Any]:
        table = np.zeros((len(skin.positions), len(self.joints)))
        for joint, shares in skin.weights.items():
            table[:, self.nodes[joint]] = shares
        strongest = np.argsort(-table.round(6), axis=1, kind="stable")[:, :4]
        shares = np.take_along_axis(table, strongest, axis=1)
        weights = np.round(255 * shares / shares.sum(1, keepdims=True)).astype(int)
        weights[:, 0] += 255 - weights.sum(1)
        attributes = {
            "POSITION": self.places(skin.positions),
            "NORMAL": self.attribute(_quantised(skin.normals, "i1")),
            "JOINTS_0": self.attribute((strongest * (weights > 0)).astype("u1"), False),
            "WEIGHTS_0": self.attribute(weights.astype("u1")),
        }
        if skin.colors.min() < 1:
            attributes["COLOR_0"] = self.attribute(_quantised(skin.colors, "u1"))
        if fabric.picture:
            uvs = (skin.uvs / (MOST_REPEATS, 1)).clip(0, 1)
            attributes["TEXCOORD_0"] = self.attribute(_quantised(uvs, "<u2"))
        indices = skin.triangles.astype("<u2").reshape(-1, 1)
        view = self.view(indices.tobytes(), target=ELEMENT_ARRAY_BUFFER)
        return {
            "attributes": attributes,
            "indices": self.accessor(indices, view, False),
            "material": self.material(fabric),
        }

    def clip(self, clip: Clip) -> None:
        samplers: list[dict[str, int]] = []
        channels = []
        for (node, path), samples in clip.channels.items():
            tolerance = self.joints[node].tolerance if node in self.joints else 0.03
            strays = abs(samples - self.rest[node, path]).max() > tolerance / 2
            if not strays and not clip.keeps_still_channels:
                continue
            is_rotation = path == "rotation"
            samples = _unbroken(samples) if is_rotation else samples
            kept = (_corners if path == "weights" else _lightest)(samples, tolerance)
            times = kept * clip.seconds / (len(samples) - 1)
            values = samples[kept].round(5).astype("<f4")
            if is_rotation:
                values = _quantised(values, "i1" if tolerance >= COARSE else "<i2")
            elif path == "weights":
                values = _quantised(values.clip(-1, 1), "i1")
            target = {"node": self.nodes[node], "path": path}
            channels.append({"sampler": len(samplers), "target": target})
            samplers.append(
                {
                    "input": self.samples(times.astype("<f4")[:, None], bounded=True),
                    "output": self.samples(values.reshape(-1, 1) if path == "weights" else values),
                }
            )
        self.add("animations", {"name": clip.name, "channels": channels, "samplers": samplers})

    def view(self, data: bytes, **more: int) -> int:
        place = {"buffer": 0, "byteOffset": len(self.buffer), "byteLength": len(data)}
        self.buffer += data + bytes(-len(data) % 4)
        return self.add("bufferViews", place | more)

    def places(self, positions: Array) -> int:
        return self.attribute(_quantised(positions / EXTENT, "<i2"), bounded=True)

    def attribute(self, data: Array, normalized: bool = True, bounded: bool = False) -> int:
        padded = np.pad(data, ((0, 0), (0, data.shape[1] % 2)))
        view = self.view(padded.tobytes(), target=ARRAY_BUFFER, byteStride=padded[0].nbytes)
        return self.accessor(data, view, normalized, bounded)

    def samples(self, data: Array, bounded: bool = False) -> int:
        key = (data.tobytes(), data.shape)
        if key not in self.known:
            self.known[key] = self.accessor(data, 0, data.dtype.kind == "i", bounded)
            self.lists["accessors"][-1]["byteOffset"] = len(self.keys)
            self.keys += key[0] + bytes(-len(key[0]) % 4)
        return self.known[key]

    def accessor(self, data: Array, view: int, normalized: bool, bounded: bool = False) -> int:
        entry: dict[str, Any] = {
            "bufferView": view,
            "componentType": COMPONENT_TYPES[data.dtype.name],
            "count": len(data),
            "type": {1: "SCALAR", 16: "MAT4"}.get(data.shape[1], f"VEC{data.shape[1]}"),
        }
        if normalized:
            entry["normalized"] = True
        if bounded:
            entry |= {"min": data.min(0).tolist(), "max": data.max(0).tolist()}
        return self.add("accessors", entry)
