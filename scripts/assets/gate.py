"""The round gate of the lake, modelled to be flown through, and the vines that hang from it."""

from dataclasses import replace
from itertools import pairwise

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
FOOTINGS = [(2.15, 1.3, 0.45, 1.2), (2.55, 0.8, 0.95, 0.85), (3.15, 0.8, 0.25, 1.0)]
"""The buttresses on each side: how far out each stands, and its width, height and depth."""
COURSE, SLAB = 0.2, 0.09
"""The heights of a buttress's blocks, and of the slab on them."""


def _section(inner: float, outer: float, half: float) -> list[tuple[float, float]]:
    return [(inner, -half), (outer, -half), (outer, half), (inner, half)]


def _ashlar(rng: Random, size: Array) -> Mesh:
    """A block about the origin, whose edges are worn and whose corners are chipped."""
    planes = box(size)
    for edge in ((0, 1, 1), (0, 1, -1)):
        planes = chipped(planes, edge, 0.02)
    for side in (-1, 1):
        corner = vec(side, 1, 1) * rng.uniform(0.4, 1, 3)
        planes = chipped(planes, corner, rng.uniform(0.02, 0.08))
    return solid(planes).toned(rng.uniform(0.66, 1))


def _buttress(rng: Random, x: float, width: float, height: float, depth: float) -> Mesh:
    """Courses of blocks, under a slab that overhangs them."""
    courses = max(round((height - SLAB) / COURSE), 1)
    rise = (height - SLAB) / courses
    parts = [_ashlar(rng, vec(width + 0.1, SLAB, depth + 0.1)).placed((x, height - SLAB / 2, 0))]
    for course in range(courses):
        joints = np.linspace(x - width / 2, x + width / 2, 3 + course % 2)
        for left, right in pairwise(joints):
            size = vec(right - left - 0.015, rise - 0.012, depth + rng.uniform(-0.04, 0.04))
            parts.append(_ashlar(rng, size).placed(((left + right) / 2, (course + 0.5) * rise, 0)))
    return join(parts)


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
    footing = [_buttress(rng, side * x, *size) for side in (-1, 1) for x, *size in FOOTINGS]
    return {STONE: join([upright[0], *footing]), INLAY: upright[1]}


def _leaf(root: Array, angle: float, size: float) -> Array:
    """Two triangles, hanging `angle` radians from straight down."""
    along = vec(np.sin(angle), -np.cos(angle), 0.2) * size
    across = vec(np.cos(angle), np.sin(angle), 0) * size * 0.27
    waist = root + 0.42 * along
    return np.array([[root, waist - across, root + along], [root, root + along, waist + across]])


def _ivy(rng: Random) -> list[Array]:
    """Leaves that spill over the buttresses' slabs, in clumps."""
    leaves = []
    for side in (-1, 1):
        for x, width, height, depth in FOOTINGS[:2]:
            clump = side * (x + rng.uniform(-0.3, 0.1) * width)
            for aside in rng.normal(0, 0.13, 22):
                drop = rng.uniform(0, 0.3) * np.exp(-40 * aside**2)
                root = vec(clump + aside, height + 0.04 - drop, depth / 2 + rng.uniform(0.06, 0.09))
                leaves.append(_leaf(root, rng.uniform(-1.3, 1.3), rng.uniform(0.08, 0.13)))
    return leaves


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
    leaves += _ivy(rng)
    return {
        Material("Vine", "#2f9a94"): join([*stems, from_triangles(np.concatenate(leaves), 20)]),
        Material("Blossom", "#ffc4b8"): from_triangles(np.concatenate(blossoms), 20),
    }
