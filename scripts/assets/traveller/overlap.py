"""Loosens a take: what hangs free drags behind what carries it, overshoots, and settles."""

from dataclasses import replace

import numpy as np

from ..arrays import TAU, Array, length, mix, smoothstep, vec
from .motion import Take
from .skeleton import SIDES

DAMPING = 0.38
HAT_LIMIT = 24
"""Degrees beyond which her hat goes no further back."""
DRIFT = {"L": (20, 0.0), "R": (42, 2.2)}
"""For each leg that trails in the air: the least bend of its knee, and the phase of its sway."""


def lag(take: Take, values: Array, hertz: float, most: float) -> Array:
    """How far a weight on a spring falls behind each column. A held take ends at rest."""
    step, count, rate = take.times[1], len(values), TAU * hertz
    rows = np.arange(-2 * (count - 1), count) % (count - 1) if take.loops else np.arange(count)
    behind, speed = np.zeros((2, values.shape[1]))
    history = []
    for move in np.diff(values[rows], axis=0, prepend=values[rows[:1]]):
        # A jump is a cut, and swings nothing.
        behind = behind - move * (abs(move) < 2 * most)
        speed = (speed - rate**2 * behind * step) / (1 + 2 * DAMPING * rate * step)
        behind = behind + speed * step
        history.append(behind)
    left = 1 if take.loops else smoothstep(0, 0.2, take.times[-1] - take.times)[:, None]
    return np.asarray(most * np.tanh(np.array(history[-count:]) / most) * left)


def warmed_up(take: Take, seconds: float) -> tuple[Array, Array]:
    """The steps of a simulation that starts `seconds` early, and the take's row for each."""
    count = len(take.times)
    ticks = np.arange(-round(seconds / take.times[1]), count)
    return ticks, ticks % (count - 1) if take.loops else ticks.clip(0)


def kept(take: Take, history: list[Array]) -> Array:
    """A simulation's steps without its warm-up. A loop is drawn in to end where it began."""
    path = np.array(history[-len(take.times) :])
    if take.loops:
        path -= np.multiply.outer(np.linspace(0, 1, len(path)), path[-1] - path[0])
    return path


def softened(take: Take, values: Array, reach: int) -> Array:
    """Each column, blurred over `reach` samples either way."""
    body = values[:-1] if take.loops else values
    padded = np.pad(body, ((reach, reach + take.loops), (0, 0)), "wrap" if take.loops else "edge")
    window = np.hanning(2 * reach + 3)[1:-1]
    return vec(*(np.convolve(column, window / window.sum(), "valid") for column in padded.T))


def _floating(take: Take, side: str) -> Array:
    """What a leg adds in the air, so that the two are never straight and alike."""
    least, phase = DRIFT[side]
    own = take.controls[f"leg{side}"]
    unlike = abs(take.controls["legL"] - take.controls["legR"])[:, ::2].sum(1)
    straight = np.exp(-own[:, 2].clip(0) / 45)
    bend = straight * (12 + (least - 12) * smoothstep(70, 10, unlike))
    sway = TAU * take.swell * take.times + phase
    return vec(0.35 * bend + 3 * np.sin(sway), 1, bend - 5 * np.cos(sway), 8 * straight)


def hat_tip(take: Take) -> Array:
    """The pitch, yaw and roll of her hat on her head. It lags, and nods as she lands."""
    controls = take.controls
    behind = lag(take, controls["pelvis"] + controls["chest"] + controls["head"], 2, 9)
    jolt = -lag(take, controls["hips"][:, 1:2], 2.2, 0.06)[:, 0]
    gale = smoothstep(3, 9, length(controls["wind"]))
    rocking = TAU * take.flutter * take.times
    tip = behind * (0.8, 0, 0.8) + vec(70 * jolt, 0, 0)
    tip += gale[:, None] * vec(-4 + 3 * np.sin(rocking), 0, 3 * np.cos(rocking))
    # As she looks up it stays forward on her brow, or it would stand behind her face.
    bowed = (controls["pelvis"] + controls["chest"] + controls["head"])[:, 0]
    pushed = HAT_LIMIT * np.tanh(controls["hat"][:, 0] / HAT_LIMIT)
    pushed = mix(-3, pushed, smoothstep(-35, 12, bowed))
    return np.asarray(softened(take, tip, 3) - vec(pushed, 0, 0))


def loosened(take: Take) -> Take:
    controls = dict(take.controls)
    trunk = controls["pelvis"] + controls["chest"]
    # Positive as her fall is checked, when all that is loose goes on down.
    jolt = -softened(take, lag(take, controls["hips"][:, 1:2], 2.4, 0.08), 3)[:, 0]
    sway = softened(take, lag(take, trunk, 2.6, 14), 3)
    controls["chest"] = controls["chest"] + 0.35 * sway + vec(60 * jolt, 0, 0)
    controls["head"] = controls["head"] + 0.35 * sway + vec(45 * jolt, 0, 0)
    controls["head"] += 0.4 * lag(take, take.controls["head"], 3, 12)
    for side in SIDES:
        arm, leg = controls[f"arm{side}"], controls[f"leg{side}"]
        forward, out, elbow, _ = lag(take, arm, 2.8, 20).T
        soft = 12 * np.exp(-arm[:, 2].clip(0) / 20)
        controls[f"arm{side}"] = arm + vec(
            0.25 * forward - 0.5 * sway[:, 0] - 0.4 * soft,
            0.4 * out - 70 * jolt * smoothstep(15, 50, arm[:, 1]),
            np.maximum(0.5 * elbow + 0.6 * forward + soft, 5 - arm[:, 2]),
            0,
        )
        whip = lag(take, arm[:, :1] + arm[:, 1:2] + arm[:, 2:3], 2.2, 30)[:, 0]
        controls[f"wrist{side}"] = controls[f"wrist{side}"] + softened(take, vec(0, -0.6 * whip), 4)
        if not take.grounded:
            forward, out, knee, _ = lag(take, leg, 2.2, 24).T
            bend = np.maximum(0.4 * knee - 0.6 * forward, -leg[:, 2])
            drag = vec(0.25 * forward - 0.6 * sway[:, 0], 0.4 * out, bend, 0.5 * (knee - forward))
            controls[f"leg{side}"] = leg + drag + _floating(take, side)
    return replace(take, controls=controls)
