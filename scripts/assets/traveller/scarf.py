"""Simulates the scarf's tail: a chain under gravity, with waves that travel to its tip."""

import numpy as np

from ..arrays import TAU, Array, length, mix, smoothstep, unit
from ..turns import X, Y, Z, about, between, turned
from .motion import Take
from .overlap import kept, warmed_up
from .posing import Figure
from .skeleton import SCARF_KNOT, SCARF_LINK, SCARF_LINKS

GRAVITY = 9.8
DRAG = (3.0, 12.0)
"""How quickly it takes up the air's velocity, a second: in a calm, and in a gale."""
WARM_UP = 2.0
LIFT = 0.5
"""As a share of the wind's speed."""
OBSTACLES = (
    ("Hips", (0, 0.9, 0), 0.18),
    ("Hips", (0, 0.68, 0), 0.19),
    ("Chest", (0, 1.13, 0), 0.17),
    ("Cape4b", (0, 1.04, -0.04), 0.19),
    ("Cape4c", (0, 0.85, -0.08), 0.19),
    ("Cape4d", (0, 0.65, -0.12), 0.19),
    ("Cape4e", (0, 0.45, -0.16), 0.19),
    ("Head", (0, 1.58, -0.04), 0.26),
)
"""Balls round her body, her cloak and her hat."""
ALONG = np.arange(1, SCARF_LINKS + 1) / SCARF_LINKS
HEFT = mix(1.5, 0.45, ALONG)[:, None]
"""The tip is the lightest, so that a breeze lifts it in a curve."""


def _blowing(take: Take) -> Array:
    """0 where the scarf hangs, and 1 where it streams."""
    return smoothstep(0.9, 4, length(take.controls["wind"]))


def _air(take: Take, times: Array, wind: Array) -> Array:
    """At each link: the wind, and slow gusts across it."""
    phase = TAU * (take.swell * times[:, None] - 0.8 * ALONG)
    sideways = unit(np.cross(wind, (0.3, 1, 0.2)))
    upwards = unit(np.cross(sideways, wind))
    waves = upwards[:, None] * (np.sin(phase) + 0.25 * np.sin(2 * phase + 1))[..., None]
    waves += sideways[:, None] * 0.7 * np.cos(phase + 2 * ALONG)[..., None]
    speed = length(wind)[:, None]
    strength = speed / (1 + 0.09 * speed) * (0.3 - 0.05 * ALONG)
    return np.asarray(wind[:, None] + waves * strength[..., None])


def _lift(figure: Figure, take: Take) -> Array:
    """The air that rises off her cloak, and carries the scarf clear of it."""
    outwards = -figure.turns["Cape4b"][..., 2]
    return np.asarray(
        LIFT * _blowing(take)[:, None] * length(take.controls["wind"])[:, None] * outwards
    )


def _simulated(figure: Figure, take: Take) -> Array:
    """Verlet steps. Each link is then drawn after the one before (Müller and others, 2012)."""
    step = take.times[1]
    ticks, rows = warmed_up(take, WARM_UP)
    knots = figure.carried("Chest", SCARF_KNOT)[rows]
    balls = np.stack([figure.carried(joint, at) for joint, at, _ in OBSTACLES], axis=1)[rows]
    air = _air(take, ticks * step, take.controls["wind"][rows])
    air += _lift(figure, take)[rows, None] * (1 - 0.6 * ALONG[:, None])
    blowing = _blowing(take)[rows, None]
    falls = -GRAVITY * take.controls["weight"][rows] * mix(1.4, 0.9, blowing) * Y
    drags = mix(*DRAG, blowing)
    points = (
        knots[0]
        + unit(drags[0] * air[0].mean(0) + falls[0])
        * SCARF_LINK
        * np.arange(SCARF_LINKS + 1)[:, None]
    )
    velocity = np.zeros((SCARF_LINKS, 3))
    history = []
    for knot, centres, wind, fall, drag in zip(knots, balls, air, falls, drags):
        velocity += (fall * HEFT + drag * (wind - velocity)) * step
        free = points[1:] + velocity * step
        for centre, (_, _, radius) in zip(centres, OBSTACLES):
            off = free[1:] - centre
            free[1:] += unit(off) * (radius - length(off)).clip(0, 0.01)[:, None]
        if take.grounded:
            free[:, 1] = free[:, 1].clip(0.08)
        moved = [knot]
        for point in free:
            link = point - moved[-1]
            moved.append(moved[-1] + link * (SCARF_LINK / np.sqrt(link @ link)))
        after = np.array(moved)
        velocity = (after - points)[1:] / step
        velocity[:-1] -= 0.6 * (after[2:] - free[1:]) / step
        points = after
        history.append(points)
    return kept(take, history)


def trail(figure: Figure, take: Take) -> None:
    """The waves are drawn on the simulated chain, which would damp them."""
    path = _simulated(figure, take)
    # Each link leans towards its neighbours, which rounds any kink.
    spans = np.pad(np.diff(path, axis=1), ((0, 0), (1, 1), (0, 0)), "edge")
    links = unit(spans[:, :-2] + 2.5 * spans[:, 1:-1] + spans[:, 2:])
    blowing = _blowing(take)
    strength = 0.4 + 0.3 * smoothstep(0.2, 1.4, length(take.controls["wind"])) + 0.35 * blowing
    turn = figure.turns["Chest"]
    for k, along in enumerate(ALONG):
        turn = between(turned(turn, -Z), links[:, k]) @ turn
        phase = TAU * (take.flutter * take.times - 1.75 * along**0.9)
        free = smoothstep(0.08, 0.3, path[:, k + 1, 1]) if take.grounded else np.ones(len(path))
        depth = strength * free * (0.25 + 0.75 * smoothstep(0, 0.45, along))
        depth = depth * (0.9 + 0.2 * np.sin(TAU * (take.swell * take.times - 0.7 * along) + 1))
        wave = about(X, 44 * depth * np.sin(phase)) @ about(Y, 34 * depth * np.sin(phase + 0.9))
        roll = 38 * along**0.6 * np.sin(TAU * (take.swell * take.times - 1.1 * along))
        # What lies on the ground keeps still, in loose curves.
        meander = about(Y, 55 * (1 - free) * np.sin(TAU * 1.5 * along))
        twist = about(Z, roll * free + mix(40, 25 * along, blowing))
        figure.set(f"Scarf{k}", meander @ turn @ wave @ twist)
