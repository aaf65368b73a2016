"""Small plants, rooted at the origin. In their uv, v runs from root to tip."""

import numpy as np

from .arrays import TAU, UP, Array, Random, polar, vec
from .gltf import Material, Model, Node, encode
from .mesh import Mesh, circle, from_triangles, join, lathe, loft, ribbon, tube

GRASS = Material("Grass", "#8fbf7f")
DOCK = Material("Dock", "#428385")
STEM = Material("Stem", "#428385")
PETAL = Material("Petal", "#f0a35e")
REED = Material("Reed", "#3f8f9b")
PLUME = Material("Plume", "#e58f7b")


def arching(heading: float, size: float, lean: float, curl: float, count: int) -> Array:
    """A stalk that starts `lean` radians off upright and bends by `curl` more."""
    tilt = lean + curl * np.linspace(0, 1, count - 1) ** 1.5
    steps = polar(heading, np.sin(tilt), np.cos(tilt)) * size / (count - 1)
    return np.concatenate([np.zeros((1, 3)), np.cumsum(steps, axis=0)])


def _blade(rng: Random, size: float, width: float, count: int) -> Mesh:
    heading = rng.uniform(0, TAU)
    path = arching(heading, size, rng.uniform(0.03, 0.4), rng.uniform(0.2, 1.2), count)
    widths = width * (1 - np.linspace(0, 1, count) ** 2)
    side = polar(heading + rng.uniform(0.6, 2.5), 1)
    return ribbon(path + polar(heading, width * 1.5), side, widths)


def tuft(seed: int, blades: int = 5) -> Mesh:
    """A fan of grass that faces +Z. Its normals point up, so it is lit as ground is."""
    rng = np.random.default_rng(seed)
    parts = []
    for lean in np.linspace(-0.4, 0.4, blades):
        path = arching(TAU / 4, rng.uniform(0.6, 1), lean * 0.7, lean * 1.6, 3)
        root = vec(lean * 0.5, 0, rng.uniform(-0.2, 0.2))
        parts.append(ribbon(path + root, (1, 0, 0), vec(0.15, 0.11, 0)))
    return join(parts).facing(UP)


def dock(seed: int, leaves: int = 17) -> Mesh:
    """A rosette of broad leaves, each folded along its rib."""
    rng = np.random.default_rng(seed)
    along = np.linspace(0, 1, 11)
    widths = 0.012 * (1 - along) + 0.21 * np.sin(np.pi * along**1.5) ** 1.2
    parts = []
    for index in range(leaves):
        heading = index * 2.4
        lean = 0.05 + 0.75 * index / leaves
        path = arching(heading, rng.uniform(0.8, 1.15), lean, 1.15, len(along))
        leaf = ribbon(path, polar(heading - TAU / 4, 1), widths, 0.25)
        parts.append(from_triangles(leaf.positions, 35, leaf.uvs))
    return join(parts)


def flower() -> Model:
    path = arching(0.4, 1, 0.05, 0.3, 3)
    stem = tube(path, np.full((3, 1), 0.018), 3)
    angles = circle(10)
    rim = polar(angles, 0.15 - 0.05 * (np.arange(10) % 2), 0.04)
    head = loft(np.stack([rim, rim * 0])).placed(path[-1], (40, 0, 0)).with_back()
    return {STEM: stem.facing(UP), PETAL: head.facing(UP)}


def _bulrushes(rng: Random) -> tuple[Mesh, Mesh]:
    """Four stalks, and their heads."""
    stalks = []
    heads = []
    head = lathe([(0, 0), (0.026, 0.02), (0.028, 0.17), (0.005, 0.2), (0, 0.3)], 6, 80)
    for heading in rng.uniform(0, TAU, 4):
        lean = rng.uniform(0.03, 0.2)
        path = arching(heading, rng.uniform(1.1, 1.6), lean, 0.15, 5)
        stalks.append(tube(path, np.full((5, 1), 0.01), 3))
        turn = np.degrees([lean + 0.15, heading, 0])
        heads.append(head.placed(path[-1] - UP * 0.01, turn))
    return join(stalks), join(heads)


def reeds(seed: int) -> Model:
    """A clump of long blades and bulrushes, about 1.5 tall."""
    rng = np.random.default_rng(seed)
    blades = [_blade(rng, rng.uniform(0.8, 1.5), 0.055, 7) for _ in range(15)]
    stalks, heads = _bulrushes(rng)
    return {REED: join([join(blades).facing(UP).with_back(), stalks]), PLUME: heads}


def _dead_reeds() -> Model:
    """Bulrushes whose blades all face +Z: one seen edge-on would flicker."""
    paths = [
        arching(TAU / 4, 1 - 0.5 * abs(lean) + 0.15 * np.cos(lean * 17), lean, lean, 7)
        for lean in np.linspace(-0.55, 0.6, 8)
    ]
    widths = 0.06 * (1 - np.linspace(0, 1, 7) ** 3)
    blades = join(ribbon(path, (1, 0, 0), widths) for path in paths).with_back()
    stalks, heads = _bulrushes(np.random.default_rng(2))
    return {REED: join([blades, stalks]), PLUME: heads}


def build() -> bytes:
    models = {"Tuft": {GRASS: tuft(1)}, "Flower": flower(), "Reeds": _dead_reeds()}
    return encode([Node(name, model) for name, model in models.items()])
