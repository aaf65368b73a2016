"""Walking and running, in place. A planted foot moves back at exactly the gait's speed."""

from dataclasses import dataclass

import numpy as np

from ..arrays import smoothstep
from .motion import BEAT, STANDING, Pose, Take, eased, held
from .skeleton import SIDES

WALK_SPEED, RUN_SPEED = 1.0, 3.2


@dataclass(frozen=True)
class Step:
    lands: float
    """As a share of the cycle, as is `stance`, the time on the ground."""
    stance: float
    ahead: float
    """Where it lands."""
    heel: float
    """The foot's pitch as it lands; `toe` is that as it leaves."""
    toe: float
    lift: float
    width: float = 0.065
    kick: float = 0
    """How far it trails behind, and then swings ahead, in the air."""


def _step(take: Take, side: str, speed: float, step: Step) -> None:
    cycle = take.times[-1]
    phase = (take.times / cycle - step.lands) % 1
    stride, swing = speed * cycle, 1 - step.stance
    flown = ((phase - step.stance) / swing).clip(0)
    z = step.ahead + stride * (smoothstep(0, 1, flown) - phase)
    z -= step.kick * np.sin(2 * np.pi * flown) * np.sin(np.pi * flown) ** 0.5
    y = step.lift * np.sin(np.pi * flown**0.8) ** 1.5
    stance = step.stance
    moments = [0, 0.2 * stance, 0.55 * stance, stance, stance + 0.2 * swing, 1 - 0.15 * swing, 1]
    pitch = eased(
        phase, moments, [step.heel, 0, 0, step.toe, 1.25 * step.toe, step.heel / 2, step.heel]
    )
    take.put(f"foot{side}", SIDES[side] * step.width, y, z, pitch[:, 0], SIDES[side] * 5)


def walk() -> Take:
    take = held({**STANDING, "wind": (0.35, 0, -1.9), "face": (0, 0, 0, 0.15)}, 2, 64)
    take.flutter = 1.6
    cycle = 2 * BEAT
    for side, lands in (("L", 0), ("R", 0.5)):
        _step(take, side, WALK_SPEED, Step(lands, 0.6, 0.3, -18, 48, 0.05))
        back = take.wave(cycle, lands * cycle + 0.04)
        late = take.wave(cycle, lands * cycle + 0.15)
        take.put(f"arm{side}", -2 - 27 * back, 13, 29 - 17 * late, 8)
        take.put(f"wrist{side}", 15, 8 + 7 * late)
    over_left, left_ahead = take.wave(cycle, 0.36), take.wave(cycle)
    take.put("hips", 0.024 * over_left, 0.87 - 0.022 * take.wave(BEAT, 0.04), 0)
    take.put("pelvis", 6, -9 * left_ahead, 4.5 * take.wave(cycle, 0.2))
    take.put("chest", 2 * take.wave(BEAT, 0.1), 18 * left_ahead, -6 * take.wave(cycle, 0.22))
    take.put("head", -8 + 2 * take.wave(BEAT, 0.2), -8 * take.wave(cycle, 0.04), over_left)
    return take


def run() -> Take:
    pose: Pose = {"wind": (0.3, 0.2, -4.2), "face": (0, 0, 0, 0.9), "billow": -2}
    hands = {"fingersL": (0.6, 0.3, 0), "fingersR": (0.7, 0.2, 0)}
    take = held({**STANDING, **pose, **hands}, 1, 128)
    take.flutter = 1.6
    for side, lands in (("L", 0), ("R", 0.5)):
        _step(take, side, RUN_SPEED, Step(lands, 0.3, 0.22, -6, 62, 0.42, 0.05, 0.31))
        back = take.wave(BEAT, (lands - 0.12) * BEAT)
        take.put(f"arm{side}", 14 - 66 * back, 17, 76 - 22 * take.wave(BEAT, lands * BEAT), 12)
        take.put(f"wrist{side}", 15, 16 * take.wave(BEAT, (lands + 0.1) * BEAT))
    left_ahead = take.wave(BEAT, -0.07)
    take.put("hips", 0.01 * take.wave(BEAT, 0.1), 0.845 - 0.048 * take.wave(BEAT / 2, 0.075), 0.04)
    take.put("pelvis", 30, -10 * left_ahead, 3 * take.wave(BEAT, 0.08))
    take.put(
        "chest", 5 + 4 * take.wave(BEAT / 2, 0.11), 25 * left_ahead, -3 * take.wave(BEAT, 0.08)
    )
    take.put("head", -31 + 3 * take.wave(BEAT / 2, 0.16), -13 * left_ahead, 0)
    take.put("wings", 24, 44 + 4 * take.wave(BEAT, 0.1), 7 + 4 * take.wave(BEAT, 0.22))
    return take
