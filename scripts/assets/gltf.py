"""Writes binary glTF 2.0."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from .arrays import Array, Vector, linear
from .container import ARRAY_BUFFER, ELEMENT_ARRAY_BUFFER, glb
from .mesh import Mesh

COMPONENT_TYPES = {"uint8": 5121, "uint16": 5123, "uint32": 5125, "float32": 5126}


@dataclass(frozen=True)
class Material:
    name: str
    color: str
    roughness: float = 0.9


Model = dict[Material, Mesh]


@dataclass(frozen=True)
class Node:
    """Nodes that hold the same `model` object share one mesh in the file."""

    name: str
    model: Model = field(default_factory=dict)
    children: Sequence["Node"] = ()
    at: Vector = (0, 0, 0)
    turn: float = 0
    """Degrees about Y."""
    scale: float | Vector = 1


def encode(nodes: Sequence[Node]) -> bytes:
    writer = _Writer()
    roots = [writer.node(node) for node in nodes]
    document = {
        "asset": {"version": "2.0", "generator": "Segue's scripts/assets"},
        "scene": 0,
        "scenes": [{"nodes": roots}],
        "buffers": [{"byteLength": len(writer.buffer)}],
        **writer.lists,
    }
    return glb(document, bytes(writer.buffer))


def _rounded(values: float | Vector, count: int) -> list[float]:
    return [round(float(value), 6) for value in np.broadcast_to(values, count)]


class _Writer:
    def __init__(self) -> None:
        self.buffer = bytearray()
        self.lists: dict[str, list[dict[str, Any]]] = {}
        self.meshes: dict[int, int] = {}
        self.materials: dict[Material, int] = {}

    def add(self, kind: str, entry: dict[str, Any]) -> int:
        self.lists.setdefault(kind, []).append(entry)
        return len(self.lists[kind]) - 1

    def node(self, node: Node) -> int:
        entry: dict[str, Any] = {"name": node.name}
        if node.model:
            entry["mesh"] = self.mesh(node.name, node.model)
        if node.children:
            entry["children"] = [self.node(child) for child in node.children]
        if np.any(node.at):
            entry["translation"] = _rounded(node.at, 3)
        if node.turn:
            half = np.radians(node.turn) / 2
            entry["rotation"] = _rounded([0, np.sin(half), 0, np.cos(half)], 4)
        if np.any(np.not_equal(node.scale, 1)):
            entry["scale"] = _rounded(node.scale, 3)
        return self.add("nodes", entry)

    def mesh(self, name: str, model: Model) -> int:
        if id(model) not in self.meshes:
            primitives = [self.primitive(*part) for part in model.items()]
            entry = {"name": name, "primitives": primitives}
            self.meshes[id(model)] = self.add("meshes", entry)
        return self.meshes[id(model)]

    def material(self, material: Material) -> int:
        if material not in self.materials:
            pbr = {
                "baseColorFactor": [*_rounded(linear(material.color), 3), 1],
                "metallicFactor": 0,
                "roughnessFactor": material.roughness,
            }
            entry = {"name": material.name, "pbrMetallicRoughness": pbr}
            self.materials[material] = self.add("materials", entry)
        return self.materials[material]

    def primitive(self, material: Material, mesh: Mesh) -> dict[str, Any]:
        # Rounding welds corners, and hides last-bit differences between machines.
        columns = [
            mesh.positions * 2**14,
            mesh.normals * 2**12,
            mesh.uvs * 65535,
            mesh.tones.clip(0, 1) * 255,
        ]
        corners = np.concatenate(columns, axis=-1).round().astype(int).reshape(-1, 9)
        _, first, inverse = np.unique(corners, axis=0, return_index=True, return_inverse=True)
        vertices = corners[np.sort(first)]
        indices = np.argsort(np.argsort(first))[inverse.ravel()]
        uvs = vertices[:, 6:8]
        fits = uvs.min() >= 0 and uvs.max() <= 65535
        uvs = uvs.astype("<u2") if fits else (uvs / 65535).astype("<f4")
        attributes = {
            "POSITION": self.accessor((vertices[:, :3] / 2**14).astype("<f4"), True),
            "NORMAL": self.accessor((vertices[:, 3:6] / 2**12).astype("<f4")),
            "TEXCOORD_0": self.accessor(uvs),
        }
        if (vertices[:, 8] < 255).any():
            colors = np.full((len(vertices), 4), 255, np.uint8)
            colors[:, :3] = vertices[:, 8:]
            attributes["COLOR_0"] = self.accessor(colors)
        index_type = "<u2" if len(vertices) < 65535 else "<u4"
        return {
            "attributes": attributes,
            "indices": self.accessor(indices.astype(index_type)),
            "material": self.material(material),
        }

    def accessor(self, data: Array, bounded: bool = False) -> int:
        is_attribute = data.ndim == 2
        view = {
            "buffer": 0,
            "byteOffset": len(self.buffer),
            "byteLength": data.nbytes,
            "target": ARRAY_BUFFER if is_attribute else ELEMENT_ARRAY_BUFFER,
        }
        self.buffer += data.tobytes() + bytes(-data.nbytes % 4)
        entry: dict[str, Any] = {
            "bufferView": self.add("bufferViews", view),
            "componentType": COMPONENT_TYPES[data.dtype.name],
            "count": len(data),
            "type": f"VEC{data.shape[1]}" if is_attribute else "SCALAR",
        }
        if is_attribute and data.dtype.kind == "u":
            entry["normalized"] = True
        if bounded:
            entry |= {"min": data.min(0).tolist(), "max": data.max(0).tolist()}
        return self.add("accessors", entry)
