"""The binary container of glTF 2.0: a JSON document and one buffer."""

import json
import struct
from typing import Any, TypeAlias

import numpy as np

from . import meshopt

Document: TypeAlias = dict[str, Any]

ARRAY_BUFFER = 34962
ELEMENT_ARRAY_BUFFER = 34963
MESHOPT = "EXT_meshopt_compression"
HEADER = 20
"""Bytes before the document."""


def glb(document: Document, buffer: bytes) -> bytes:
    text = json.dumps(document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text
    chunks += struct.pack("<I4s", len(buffer), b"BIN") + buffer
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


def opened(file: bytes) -> tuple[Document, bytes]:
    (size,) = struct.unpack_from("<I", file, 12)
    return json.loads(file[HEADER : HEADER + size]), file[HEADER + size + 8 :]


def _aligned(data: bytes) -> bytes:
    return data + bytes(-len(data) % 4)


def _coded(data: bytes, target: int, count: int) -> tuple[bytes, Document]:
    """A view's bytes as meshopt codes them, and the keys that say how."""
    stride = len(data) // count
    if target == ELEMENT_ARRAY_BUFFER:
        mode, coded = "INDICES", meshopt.indices(np.frombuffer(data, f"<u{stride}"))
    else:
        mode, coded = "ATTRIBUTES", meshopt.attributes(np.frombuffer(data, "u1").reshape(count, -1))
    return coded, {"byteStride": stride, "count": count, "mode": mode}


def compressed(file: bytes) -> bytes:
    """The same model, with its vertices and indices coded by meshopt. Nothing is lost."""
    document, plain = opened(file)
    counts = {accessor["bufferView"]: accessor["count"] for accessor in document["accessors"]}
    buffer = b""
    for number, view in enumerate(document["bufferViews"]):
        data = plain[view["byteOffset"] :][: view["byteLength"]]
        if "target" in view:
            data, coding = _coded(data, view["target"], counts[number])
            place = {"buffer": 0, "byteOffset": len(buffer), "byteLength": len(data)}
            view |= {"buffer": 1, "extensions": {MESHOPT: place | coding}}
        else:
            view["byteOffset"] = len(buffer)
        buffer += _aligned(data)
    document["buffers"] = [
        {"byteLength": len(buffer)},
        {"byteLength": len(plain), "extensions": {MESHOPT: {"fallback": True}}},
    ]
    for listed in ("extensionsUsed", "extensionsRequired"):
        document.setdefault(listed, []).append(MESHOPT)
    return glb(document, buffer)
