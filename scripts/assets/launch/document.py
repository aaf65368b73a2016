"""Adds to a finished model what the plain writer leaves out: finishes, a camera and clips."""

from typing import Any

import numpy as np

from ..arrays import UP, Array, unit
from ..container import glb, opened
from ..gltf import COMPONENT_TYPES

Entry = dict[str, Any]


class Document:
    def __init__(self, file: bytes) -> None:
        self.root, buffer = opened(file)
        self.buffer = bytearray(buffer)

    def finish(self, material: str, metallic: float = 0, **extensions: Entry) -> None:
        """Each extension is named without its `KHR_materials_`."""
        entry = self.root["materials"][self._find("materials", material)]
        entry["pbrMetallicRoughness"]["metallicFactor"] = metallic
        for name, values in extensions.items():
            entry.setdefault("extensions", {})[f"KHR_materials_{name}"] = values

    def spin(self, material: str) -> None:
        """Gives its parts tangents that circle Y. Without any, a brushed finish shows facets."""
        number = self._find("materials", material)
        for mesh in self.root["meshes"]:
            for part in mesh["primitives"]:
                if part["material"] == number:
                    accessor = self.root["accessors"][part["attributes"]["POSITION"]]
                    start = self.root["bufferViews"][accessor["bufferView"]]["byteOffset"]
                    points = np.frombuffer(bytes(self.buffer), "<f4", 3 * accessor["count"], start)
                    tangents = unit(np.cross(UP, points.reshape(-1, 3)))
                    part["attributes"]["TANGENT"] = self._accessor(np.insert(tangents, 3, 1, 1))

    def camera(self, node: str, fov: float) -> None:
        lens = {"yfov": round(float(np.radians(fov)), 6), "znear": 0.1, "zfar": 1000}
        camera = self._add("cameras", {"type": "perspective", "perspective": lens})
        self.root["nodes"][self._find("nodes", node)]["camera"] = camera

    def clip(self, name: str, times: Array, channels: dict[tuple[str, str], Array]) -> None:
        """`channels` has the samples of each (node, path). The last become the file's own pose."""
        clock = self._accessor(times[:, None])
        self.root["accessors"][clock] |= {"min": [times[0]], "max": [times[-1]]}
        clip: Entry = {"name": name, "channels": [], "samplers": []}
        for sampler, ((node, path), samples) in enumerate(channels.items()):
            target = self._find("nodes", node)
            self.root["nodes"][target][path] = samples[-1].round(6).tolist()
            clip["samplers"].append({"input": clock, "output": self._accessor(samples)})
            clip["channels"].append({"sampler": sampler, "target": {"node": target, "path": path}})
        self._add("animations", clip)

    def encode(self) -> bytes:
        used = {name for entry in self.root["materials"] for name in entry.get("extensions", {})}
        self.root["extensionsUsed"] = sorted(used)
        self.root["buffers"] = [{"byteLength": len(self.buffer)}]
        return glb(self.root, bytes(self.buffer))

    def _find(self, kind: str, name: str) -> int:
        return [entry["name"] for entry in self.root[kind]].index(name)

    def _add(self, kind: str, entry: Entry) -> int:
        self.root.setdefault(kind, []).append(entry)
        return len(self.root[kind]) - 1

    def _accessor(self, samples: Array) -> int:
        data = samples.round(6).astype("<f4").tobytes()
        view = {"buffer": 0, "byteOffset": len(self.buffer), "byteLength": len(data)}
        self.buffer += data
        entry = {
            "bufferView": self._add("bufferViews", view),
            "componentType": COMPONENT_TYPES["float32"],
            "count": len(samples),
            "type": {1: "SCALAR", 3: "VEC3", 4: "VEC4"}[samples.shape[1]],
        }
        return self._add("accessors", entry)
