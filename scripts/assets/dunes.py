"""A sand sea, and the veils that blow from it.

A dune is a crest that winds along Z, with a sunlit flank towards +X and a shaded one towards -X.
The nearest are laid out as the desert's long lens sees them.
"""

import numpy as np
from numpy.typing import ArrayLike

from .arrays import UP, Array, length, polar, smoothstep, spline, unit, vec
from .gltf import Material, Model, Node, encode
from .mesh import Mesh, join, quads, sheet

SUNLIT = Material("Sunlit", "#f2c48d")
SHADED = Material("Shaded", "#7d5c9e")
SLOPE = 0.4
"""Of a flank, at the crest."""

LENS = vec(-10, 52, 734)
LENS_TARGET = vec(-10, 22, 34)
LENS_FOV = 6.55

# Places in that frame, and their depths. The traveller climbs the straight second stretch.
GREAT_CREST = [
    (-0.75, 1.9, 235), (-0.3, 1.3, 283), (0.02, 1.02, 304), (0.2, 0.915, 316),
    (0.38, 0.815, 328), (0.55, 0.72, 340), (0.585, 0.645, 353), (0.43, 0.585, 367),
    (0.25, 0.53, 380), (0.185, 0.46, 393), (0.27, 0.395, 408), (0.3, 0.5, 440),
    (0.26, 0.9, 485), (0.24, 0.95, 530),
]  # fmt: skip
# The summits of the dunes behind it, and which shape each has.
SUMMITS = [
    (0.93, 0.6, 440, 1), (0.03, 0.44, 500, 0), (0.8, 0.59, 520, 2), (1.06, 0.5, 560, 0),
    (-0.04, 0.33, 700, 1), (0.1, 0.27, 900, 2), (0.0, 0.2, 1200, 0), (0.12, 0.155, 1600, 1),
]  # fmt: skip

RIDGE = vec(520, 42, 640)
"""Where the close shot begins."""
RIDGE_SLOPE = (0.33, -0.16)
"""Along X and Z."""
RIDGE_BEND = 0.045
"""How far it falls away from that slope, for each unit of X squared."""


def _seen_at(u: ArrayLike, v: ArrayLike, depth: ArrayLike) -> Array:
    forward = unit(LENS_TARGET - LENS)
    right = unit(np.cross(forward, UP))
    span = 2 * np.tan(np.radians(LENS_FOV) / 2)
    across = vec(np.subtract(u, 0.5) * 16 / 9, np.subtract(0.5, v)) * span
    sight = forward + across @ np.array([right, np.cross(right, forward)])
    return np.asarray(LENS + sight * vec(depth))


def _dune(crest: Array, columns: int) -> Model:
    """`crest` runs towards -Z. Each flank falls straight, and then eases into the ground."""
    out = np.linspace(0, 1, columns)
    fall = 1.3 * out - 0.3 * ((out - 0.4).clip(0) / 0.6) ** 2
    x, y, z = crest.T[..., None]
    reach = 1.3 * out * y.clip(1e-3) / SLOPE
    height = y * (1 - fall) - 0.002 * y.max()
    return {
        SUNLIT: sheet(vec(x + reach, height, z)),
        SHADED: sheet(vec(x - reach, height, z)[:, ::-1]),
    }


def _crest(shape: int, rows: int) -> Array:
    """Of a dune whose summit is at (0, 1, 0)."""
    along = np.linspace(-1, 1, rows)
    swing, waves = [(0.6, 5.6), (-0.55, 6.4), (0.75, 4.4)][shape]
    height = 1.12 - np.hypot(0.12, along * np.sqrt(1.12**2 - 0.12**2))
    return vec(swing * np.sin(waves * along), height, -3.6 * along)


def _sea() -> list[Node]:
    rng = np.random.default_rng(4)
    fine = [_dune(_crest(shape, 81), 7) for shape in range(3)]
    coarse = [_dune(_crest(shape, 33), 4) for shape in range(3)]
    nodes = []
    for u, v, depth, shape in SUMMITS:
        x, y, z = _seen_at(u, v, depth)
        nodes.append(Node("Dune", fine[shape], at=(x, 0, z), scale=(y, y, 0.6 * y)))
    for index in range(110):
        distance = 190 * np.sqrt(index + 1.5)
        at = polar(index * 2.4, distance) + vec(100, 0, 250)
        height = rng.uniform(17, 30) + distance / 70
        is_in_sight = abs(at[0] + 10) < 3.3 * height + 45 and -150 < at[2] < 900
        if not is_in_sight and length(at - RIDGE * (1, 0, 1)) > 170:
            scale = (1.25 * height, height, height)
            turn = rng.uniform(-35, 10)
            nodes.append(Node("Dune", coarse[index % 3], at=at, turn=turn, scale=scale))
    return nodes


def _ridge() -> Model:
    """A crest that arches along X, with a flank beside it to walk on."""
    x = np.sinh(np.linspace(-6, 6, 141)) * 0.6 + 1.45
    along, across = RIDGE_SLOPE
    z = -0.42 + 0.07 * np.sin(1.3 * x) - 5 * smoothstep(7, 16, x) + 9 * smoothstep(12, 40, x)
    rounded = x.clip(-4, 8)
    y = along * x + across * z - RIDGE_BEND * rounded * (2 * x - rounded)
    # Where she treads, the rows are close enough for her boots to shape the sand.
    out = np.array([0, *np.linspace(0.15, 0.85, 13), 2, 8, 30, 130])[:, None]
    near = vec(x, y + across * out - 0.004 * (out - 8).clip(0) ** 2, z + out)
    lee = np.array([[0], [16], [80]])
    fall = 0.17 * lee + 0.55 * (lee - 16).clip(0)
    return {SUNLIT: sheet(near[::-1]), SHADED: sheet(vec(x, y - fall, z - lee))}


def _strand(reach: float, rise: float, width: float, number: int) -> Mesh:
    """A line that blows towards -X. Its normals point to its sides, for `veil`."""
    along = np.linspace(0, 1, 44)
    heading = rise * np.cos(along * 3)
    path = np.cumsum(vec(-np.cos(heading), np.sin(heading), 0), axis=0) * reach / 30
    path += vec(0.04 * number, -0.02, 0.004 * number)
    side = vec(np.sin(heading), np.cos(heading), 0)
    edges = np.array([1, -1])[:, None] * side[:, None]
    positions = quads(path[:, None] + edges * 0.002)
    uvs = quads(vec(along[:, None], [width, width]))
    return Mesh(positions, quads(edges), uvs, np.ones_like(positions[..., :1]))


def _veil() -> Model:
    strands = [(1.0, 0.3, 1.0), (0.7, 0.12, 0.9)]
    meshes = [_strand(*strand, number) for number, strand in enumerate(strands)]
    return {Material("Veil", "#fff0d4"): join(meshes)}


def build() -> bytes:
    crest = spline(_seen_at(*np.array(GREAT_CREST).T), 170)
    return encode(
        [
            Node("Dunes", children=[Node("Great", _dune(crest, 9)), *_sea()]),
            Node("Ridge", _ridge(), at=RIDGE),
            Node("Veil", _veil()),
        ]
    )
