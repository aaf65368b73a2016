"""Simulates her cloak: a net of chains that the air fills, and that slides over her body."""

from dataclasses import dataclass

import numpy as np

from ..arrays import TAU, Array, length, mix, polar, smoothstep, unit
from ..turns import Y, frame, inverse, turned
from .motion import Take
from .overlap import kept, softened, warmed_up
from .posing import Figure
from .skeleton import CAPE, CAPE_BACK, SIDES

GRAVITY = 9.8
HEFT = (0.7, 4.6)
"""Times the weight that her other cloth feels: in its middle, and at its edges."""
DRAG = (2.3, 7.5)
"""How quickly it takes up the air's velocity, a second: in a calm, and in a gale."""
FLARE = (0.16, 0.36)
"""The share of the pull on it that spreads it: hanging, and streaming."""
GATHER = 0.5
"""The least share of its width to which it bunches."""
FASTEST = 7
"""Metres a second. A jump in a take is a cut, and must not fling it."""
WARM_UP = 1.5
FLOOR = 0.04
WAVE_HEIGHT = 0.17
"""At the hem, in a gale."""

ACROSS = np.linspace(-1, 1, len(CAPE_BACK))[:, None]
DROPS = np.cumsum([0, *CAPE.lengths])
AZIMUTHS = CAPE.azimuths[list(CAPE_BACK)][:, None]
BOUND = CAPE.pivot(AZIMUTHS) + CAPE.hang(AZIMUTHS) * DROPS[:, None]
"""Its knots as it is bound: a row for each panel, from collar to hem."""
WIDTHS = length(np.diff(BOUND, axis=0)) * mix(1, 1.25, DROPS / DROPS[-1])
OUTWARDS = polar(np.pi + 2.3 * ACROSS, 1)
"""The way that each panel spreads. The edges curl round, so that it is no thin line in profile."""


def _obstacles() -> list[tuple[str, tuple[float, float, float], float]]:
    balls = [("Spine", (0.0, 1.0, 0.0), 0.15), ("Head", (0, 1.54, -0.01), 0.27)]
    for side, sign in SIDES.items():
        balls += [
            ("Chest", (0.05 * sign, 1.14, 0.005), 0.14),
            ("Hips", (0.06 * sign, 0.86, -0.005), 0.17),
            (f"Thigh{side}", (0.08 * sign, 0.66, -0.01), 0.19),
            (f"Shin{side}", (0.072 * sign, 0.45, 0), 0.13),
            (f"Shin{side}", (0.072 * sign, 0.28, 0), 0.16),
            (f"Foot{side}", (0.072 * sign, 0.08, 0.02), 0.19),
            (f"Arm{side}", (0.14 * sign, 1.1, 0.01), 0.07),
            (f"Forearm{side}", (0.14 * sign, 1.0, 0), 0.08),
        ]
    return balls


OBSTACLES = _obstacles()
"""Balls round her body: the joint that carries each, its place as she is bound, and its radius."""
RADII = np.array([radius for _, _, radius in OBSTACLES])


@dataclass(frozen=True)
class Moment:
    """What acts on the cloak in one step."""

    collar: Array
    back: Array
    """The way that her back faces."""
    balls: Array
    wind: Array
    drag: float
    pull: Array
    """On each panel: its weight, and the air that spreads it."""


def _blowing(take: Take) -> Array:
    """0 where it hangs, and 1 where it streams."""
    return smoothstep(0.9, 4.5, length(take.controls["wind"]))


def _balls(figure: Figure) -> Array:
    """Where `OBSTACLES` are at each time."""
    return np.stack([figure.carried(joint, at) for joint, at, _ in OBSTACLES], axis=1)


def _moments(figure: Figure, take: Take) -> list[Moment]:
    chest = figure.turns["Chest"]
    collars = np.stack([figure.carried("Chest", knot) for knot in BOUND[:, 0]], axis=1)
    balls = _balls(figure)
    wind = take.controls["wind"]
    drag = mix(*DRAG, _blowing(take))
    weight = -GRAVITY * take.controls["weight"] * Y
    flow = softened(take, np.mean(HEFT) * weight + drag[:, None] * wind, 6)
    flare = mix(*FLARE, _blowing(take)) + take.controls["billow"][:, 0] / 100
    outwards = turned(frame(-flow, chest[..., 0])[:, None, None], OUTWARDS)
    pull = weight[:, None, None] * mix(*HEFT, ACROSS**2)[..., None]
    pull += outwards * (flare * length(flow))[:, None, None, None]
    return [Moment(*it) for it in zip(collars, -chest[..., 2], balls, wind, drag, pull)]


def _keep_width(knots: Array) -> None:
    spans = np.diff(knots, axis=0)
    widths = length(spans)
    excess = unit(spans) * (widths - widths.clip(GATHER * WIDTHS, WIDTHS))[..., None] / 2
    knots[:-1, 1:] += excess[:, 1:]
    knots[1:, 1:] -= excess[:, 1:]
    # Each panel leans towards its neighbours, so that none crosses another.
    knots[1:-1, 1:] += 0.05 * np.diff(knots, 2, axis=0)[:, 1:]


def _keep_off(knots: Array, moment: Moment) -> None:
    off = knots[:, 1:, None] - moment.balls
    depths = (RADII - length(off)).clip(0, 0.04)
    knots[:, 1:] += (unit(off) * depths[..., None]).sum(2)
    # Its top stays behind her shoulders, whatever the wind.
    ahead = (moment.collar[0] - knots[:, 1:3]) @ moment.back
    knots[:, 1:3] += ahead.clip(0)[..., None] * moment.back


def _keep_length(knots: Array) -> None:
    for link, size in enumerate(CAPE.lengths):
        knots[:, link + 1] = knots[:, link] + size * unit(knots[:, link + 1] - knots[:, link])


def _simulated(figure: Figure, take: Take) -> Array:
    """Its knots at each time. Each link is drawn after the one before (Müller and others, 2012)."""
    step = take.times[1]
    _, rows = warmed_up(take, WARM_UP)
    moments = _moments(figure, take)
    # It starts straight out from her back, and so falls on the outside of every limb.
    first = moments[rows[0]]
    knots = first.collar[:, None] + first.back * DROPS[:, None]
    velocity = np.zeros_like(knots)
    history = []
    for moment in (moments[row] for row in rows):
        velocity += (moment.pull + moment.drag * (moment.wind - velocity)) * step
        moved = knots + velocity * step
        moved[:, 0] = moment.collar
        _keep_width(moved)
        _keep_off(moved, moment)
        if take.grounded:
            moved[..., 1] = moved[..., 1].clip(FLOOR)
        loose = moved.copy()
        _keep_length(moved)
        velocity = (moved - knots) / step
        velocity[:, :-1] -= 0.7 * (moved - loose)[:, 1:] / step
        velocity *= FASTEST / np.maximum(length(velocity), FASTEST)[..., None]
        knots = moved
        history.append(knots)
    return kept(take, history)


def _links(knots: Array) -> Array:
    """The turn of each link, whose +Y runs up the panel and whose +X runs across the cloth."""
    middles = (knots[..., 1:, :] + knots[..., :-1, :]) / 2
    return frame(-np.diff(knots, axis=-2), -np.gradient(middles, axis=-3))


def _waved(path: Array, figure: Figure, take: Take) -> Array:
    """Waves that run to the hem are drawn on, as the simulation would damp them."""
    down = DROPS[1:] / DROPS[-1]
    times = take.times[:, None, None]
    wave = np.sin(TAU * (take.flutter * times - 1.25 * down) + 0.9 * ACROSS**2 + 0.4 * ACROSS)
    twist = ACROSS * np.sin(TAU * (take.swell * times - 0.5 * down))
    balls = _balls(figure)
    room = (length(path[:, :, 1:, None] - balls[:, None, None]) - RADII).min(-1)
    if take.grounded:
        room = np.minimum(room, path[:, :, 1:, 1] - FLOOR)
    strength = mix(0.4, 1, _blowing(take))[:, None, None]
    height = WAVE_HEIGHT * strength * down**1.1 * (wave + 0.5 * twist)
    # Towards her or the ground, a wave goes no further than there is room.
    height = np.maximum(height, -room.clip(0))
    waved = path.copy()
    # All panels rise and fall as the middle one does, so that the wave shows in its outline.
    waved[:, :, 1:] -= _links(path)[:, None, len(CAPE_BACK) // 2, ..., 2] * height[..., None]
    return waved


def billow(figure: Figure, take: Take) -> None:
    path = _waved(_simulated(figure, take), figure, take)
    collar = path[:, :, :1]
    steadied = softened(take, (path - collar).reshape(len(path), -1), 2).reshape(path.shape)
    turns = _links(collar + steadied) @ inverse(_links(BOUND))
    for column, panel in enumerate(CAPE_BACK):
        for link in range(len(CAPE.lengths)):
            figure.set(CAPE.joint(panel, link), turns[:, column, link])
