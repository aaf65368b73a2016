"""The hall within the stone: a nave of ribbed arches along +Z, and a domed rotunda."""

from dataclasses import replace

import numpy as np

from .arrays import polar, vec
from .building import arch, opening, pier
from .gltf import Material, Model, Node, encode
from .mesh import Mesh, join, lathe, sheet

RADIUS = 14
HEIGHT = 21
NAVE_SPRING = 4.8
GATE_RADIUS = 2.45
GATE_SPRING = 3.9
BAY_SCALE = 1.28
BAYS = (47, 89, 131)
"""Degrees from the nave, on each side."""

WALL = Material("Wall", "#ecdce0")
TRIM = Material("Trim", "#ffffff")
NIGHT = Material("Night", "#1c0f24")


def _round(profile: list[tuple[float, float]], start: float, steps: int) -> Mesh:
    """Seen from within, and open for `start` degrees on each side of the nave."""
    radius, y = np.array(profile).T[..., None]
    return sheet(polar(np.radians(np.linspace(360 - start, start, steps + 1)), radius, y), 30)


def _rotunda() -> Model:
    rise = np.linspace(0, np.pi / 2, 7)
    dome = [(RADIUS * np.cos(a), HEIGHT + 11 * np.sin(a)) for a in rise]
    cornice = [
        (RADIUS, HEIGHT - 0.9),
        (13.3, HEIGHT - 0.3),
        (13.3, HEIGHT + 0.2),
        (14, HEIGHT + 0.3),
    ]
    plinth = [(13.2, 0), (13.2, 0.5), (RADIUS, 0.55)]
    entrance = arch([(18, 12.4), (6.5, 12.4)], NAVE_SPRING, 8).placed(
        turn=(0, 180, 0), at=(0, 0, 24.8)
    )
    tunnel = arch([(7.2, 60), (7.2, 12.4)], NAVE_SPRING)
    return {
        WALL: join([_round([(RADIUS, 0), (RADIUS, HEIGHT)], 27, 48), entrance, tunnel]),
        TRIM: join([_round(cornice, 0, 40), _round(plinth, 28, 32)]),
        NIGHT: _round(dome, 0, 24),
    }


def _column() -> Model:
    """10 high."""
    shaft = [
        (0.5, 1.1),
        (0.56, 1.25),
        (0.38, 1.45),
        (0.33, 8.5),
        (0.44, 8.6),
        (0.34, 8.75),
        (0.62, 9.6),
    ]
    blocks = [
        pier([(0.7, 0), (0.7, 0.9), (0.56, 1.1)]),
        pier([(0.1, 9.59), (0.72, 9.6), (0.72, 10)]),
    ]
    return {TRIM: join([lathe(shaft, 10, 50), *blocks])}


def _studs(radius: float, spring: float, count: int, size: float, z: float) -> Mesh:
    stud = pier([(size, 0), (1e-4, size)]).placed((0, radius, z), (90, 0, 0))
    return join(stud.placed((0, spring, 0), (0, 0, a)) for a in np.linspace(-88, 88, count))


def _rib() -> Model:
    """Across the nave, moulded alike on both faces."""
    front = [(7.3, 0.35), (6.35, 0.35), (6.35, 0.6), (6.0, 0.6), (5.85, 0.3), (5.6, 0.25)]
    back = [(5.6, -0.25), (6.0, -0.6), (7.3, -0.35)]
    return {
        WALL: arch(front + back, NAVE_SPRING, 20),
        TRIM: _studs(6.7, NAVE_SPRING, 19, 0.24, 0.35),
    }


def _bay() -> Model:
    """A moulded arch under a gallery."""
    r = GATE_RADIUS
    frame = [
        (r + 0.75, -0.7),
        (r + 0.75, 0.4),
        (r + 0.4, 0.4),
        (r + 0.25, 0.15),
        (r, 0.15),
        (r, -0.1),
    ]
    ledge = pier([(-0.4, 7.5), (0, 7.9), (0, 8.3)], 3.4, 0.6)
    light = arch([(1.0, -0.7), (1.0, 0), (0.72, 0), (0.72, -0.3)], 3.2, 6)
    places = [(x, 8.3, 0) for x in (-2.1, 0, 2.1)]
    return {
        TRIM: join([arch(frame, GATE_SPRING), ledge, *(light.placed(at) for at in places)]),
        NIGHT: join(opening(0.75, 3.2, 6).placed(at).placed((0, 0, -0.25)) for at in places),
    }


def _gate() -> Mesh:
    """What fills a bay's arch, with a picture's uv."""
    mesh = opening(GATE_RADIUS, GATE_SPRING)
    x, y, _ = np.moveaxis(mesh.positions, -1, 0)
    return replace(mesh, uvs=vec(0.5 + x / GATE_RADIUS / 2, 1 - y / (GATE_SPRING + GATE_RADIUS)))


def _at_wall(name: str, model: Model, bearing: float, radius: float = 12.85) -> Node:
    return Node(
        name, model, at=polar(np.radians(bearing), radius), turn=bearing + 180, scale=BAY_SCALE
    )


def build() -> bytes:
    bay, column, rib = _bay(), _column(), _rib()
    gate = {NIGHT: _gate()}
    hall = [Node("Rotunda", _rotunda())]
    for side, name in ((1, "Shutters"), (-1, "Niches")):
        for bearing in BAYS:
            hall.append(_at_wall("Bay", bay, side * bearing))
            hall.append(_at_wall("Column", column, side * (bearing + 21), 12.7))
        niches = [_at_wall("Niche", gate, side * bearing, 12.9) for bearing in BAYS]
        hall.append(Node(name, children=niches))
    hall += [_at_wall("Bay", bay, 180), _at_wall("Niche", gate, 180, 12.9)]
    nave = []
    for z in range(13, 45, 4):
        nave.append(Node("Rib", rib, at=(0, 0, z)))
        for x in (-5.75, 5.75):
            nave.append(
                Node("Column", column, at=(x, 0, z + 0.5), scale=(0.8, NAVE_SPRING / 10, 0.8))
            )
    hall.append(Node("Nave", children=nave))
    view = {Material("View", "#ffffff"): _gate()}
    gates = [_at_wall(f"Gate{index}", view, bearing) for index, bearing in enumerate(BAYS)]
    return encode([Node("Hall", children=hall), *gates])
