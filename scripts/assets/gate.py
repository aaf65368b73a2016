"""The round gate of the lake, modelled to be flown through, and the vines that hang from it."""

from dataclasses import replace

import numpy as np

from .arrays import Array, Random, polar, vec
from .gltf import Material, Model
from .mesh import Mesh, arc_block, from_triangles, join, tube
from .ruins import INLAY, STONE
from .solid import box, chipped, solid

CENTRE = 1.6
"""The height of the opening's middle. Its sill lies just under the water, at 0."""
INNER = 1.75
OUTER = 2.4
HALF = 0.3
"""Half the ring's thickness."""


def _section(inner: float, outer: float, half: float) -> list[tuple[float, float]]:
    return [(inner, -half), (outer, -half), (outer, half), (inner, half)]


def _buttress(rng: Random, x: float, width: float, height: float, depth: float) -> Mesh:
    planes = box(vec(width, height, depth))
    for edge in ((1, 1, 0), (-1, 1, 0), (0, 1, 1), (0, 1, -1), (np.sign(x), 1, 0.7)):
        planes = chipped(planes, edge, rng.uniform(0.03, 0.09))
    return solid(planes).placed((x, height / 2, 0)).toned(rng.uniform(0.8, 1))


def _upright(ring: Mesh) -> Mesh:
    """Stood on the water. What would lie under it is flattened, or its reflection would show."""
    stood = ring.placed((0, CENTRE, 0), (-90, 0, 0))
    return replace(stood, positions=np.maximum(stood.positions, (-np.inf, 0, -np.inf)))


def gate() -> Model:
    """It faces +Z: a ring of voussoirs, whose outer course is broken."""
    rng = np.random.default_rng(3)
    joints = np.radians(np.linspace(-157, 157, 22))
    ring = []
    trim = []
    for index in range(21):
        start, end = joints[index : index + 2]
        section = _section(INNER, OUTER + rng.uniform(-0.02, 0.02), HALF + rng.uniform(0, 0.025))
        ring.append(arc_block(section, start, end, 0.02, 3).toned(rng.uniform(0.78, 1)))
        trim.append(arc_block(_section(1.71, 1.8, HALF + 0.05), start, end, 0.005, 2))
        if index == 10:
            keystone = _section(OUTER - 0.03, OUTER + 0.5, HALF + 0.06)
            ring.append(arc_block(keystone, start, end, 0.03, 1))
        elif 1 < index < 9 or 13 < index < 19:
            course = _section(OUTER - 0.03, OUTER + rng.uniform(0.2, 0.3), 0.22)
            block = arc_block(course, start + 0.13, end + 0.13, 0.025, 2)
            ring.append(block.toned(rng.uniform(0.7, 0.95)))
    upright = [_upright(join(part)) for part in (ring, trim)]
    steps = [(2.15, 1.3, 0.45, 1.2), (2.55, 0.8, 0.95, 0.85), (3.15, 0.8, 0.25, 1.0)]
    footing = [_buttress(rng, side * x, *size) for side in (-1, 1) for x, *size in steps]
    return {STONE: join([upright[0], *footing]), INLAY: upright[1]}


def _leaf(root: Array, angle: float, size: float) -> Array:
    """Two triangles, hanging `angle` radians from straight down."""
    along = vec(np.sin(angle), -np.cos(angle), 0.2) * size
    across = vec(np.cos(angle), np.sin(angle), 0) * size * 0.27
    waist = root + 0.42 * along
    return np.array([[root, waist - across, root + along], [root, root + along, waist + across]])


def vines() -> Model:
    """Strands for the gate's face, each ending in blossom. They need `two_sided`."""
    rng = np.random.default_rng(8)
    stems = []
    leaves = []
    blossoms = []
    # Degrees from the top of the ring, and length.
    strands = [(-62, 1.3), (-53, 1.75), (-45, 1.1), (-37, 1.3), (-29, 0.85), (-20, 0.62)]
    strands += [(38, 0.8), (48, 1.25), (57, 0.95), (67, 1.4)]
    for angle, drop in strands:
        x, _, y = polar(np.radians(angle), OUTER)
        t = np.linspace(0, 1, int(drop * 13))
        path = vec(x + 0.02 * np.sin(7 * t + angle), CENTRE + y - drop * t, HALF + 0.08)
        stems.append(tube(path[::3], np.full((len(path[::3]), 1), 0.006), 3))
        for k, root in enumerate(path):
            lean = (-1) ** k * rng.uniform(0.6, 1.2)
            if t[k] < 0.68:
                leaves.append(_leaf(root, lean, rng.uniform(0.14, 0.21)))
            else:
                size = 0.07 + 0.2 * (1 - t[k])
                blossoms += [_leaf(root, side * lean * 0.7, size) for side in (-1, 1)]
    return {
        Material("Vine", "#2f9a94"): join([*stems, from_triangles(np.concatenate(leaves), 20)]),
        Material("Blossom", "#ffc4b8"): from_triangles(np.concatenate(blossoms), 20),
    }
