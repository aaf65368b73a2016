"""The pearl, of radius 1. All its character is in `nacre.wgsl`."""

from .gltf import Material, Node, encode
from .mesh import ball


def build() -> bytes:
    return encode([Node("Pearl", {Material("Nacre", "#ffffff"): ball(38)})])
