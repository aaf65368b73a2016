"""Poses, and takes: poses that change over time. Angles are in degrees.

| Control | Numbers |
| --- | --- |
| `hips` | Their place |
| `pelvis`, `chest`, `head` | Pitch, yaw and roll, each within the one before |
| `legL`, `legR` | Forward, out, the knee's bend, and the toes' point |
| `footL`, `footR` | The place of the sole under the ankle, then pitch and yaw |
| `plantL`, `plantR` | 0 follows `leg`, and 1 follows `foot` |
| `armL`, `armR` | Forward, out, the elbow's bend, and the turn inwards |
| `wristL`, `wristR` | Twist (the palm turns back), and flex |
| `palmL`, `palmR` | Where a pearl in the hand would be |
| `aimL`, `aimR` | The direction of the fingers, then that of the palm |
| `pinL`, `pinR` | 0 follows `arm` and `wrist`, and 1 follows `palm` and `aim` |
| `fingersL`, `fingersR` | Curl, spread, and grip round the pearl, from 0 to 1 |
| `digitsL`, `digitsR` | More grip for the thumb and for each finger, from index to little |
| `face` | Blink, wonder, worry and joy. Wonder with worry is fear |
| `resolve` | A determined frown |
| `gasp` | Her mouth open, from 0 to 1 |
| `wince` | Her eyes screwed shut and her lips pressed, from 0 to 1 |
| `glance` | How far her eyes look to her left, or right if it is negative |
| `downcast` | How far her eyes look down, or up if it is negative |
| `hat` | How far it is pushed back on her head. It eases to a stop at 24 |
| `wings` | Lift, sweep back, and how far the tips flex back |
| `wind` | The air's velocity past her |
| `weight`, `billow` | The share of gravity that cloth feels, and how far it swells, up to 40 |
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from ..arrays import TAU, Array, smoothstep, vec

Pose: TypeAlias = Mapping[str, ArrayLike]
Keys: TypeAlias = Mapping[float, Pose]
BEAT = 0.625
TRAILING = {"head": 0.05, "wristL": 0.06, "wristR": 0.06, "armL": 0.04}
"""Seconds by which these follow the rest, in a keyed take."""

STANDING: Pose = {
    "hips": (-0.012, 0.892, 0),
    "pelvis": (1, -6, -3),
    "chest": (-3, 7, 5),
    "head": (1, -1, -3),
    "legL": (0, 3, 5, 0),
    "legR": (0, 3, 5, 0),
    "footL": (0.1, 0, 0.06, 0, 12),
    "footR": (-0.075, 0, -0.03, 0, -10),
    "plantL": 1,
    "plantR": 1,
    "armL": (-3, 14, 20, 10),
    "armR": (-2, 19, 16, 10),
    "wristL": (15, 8),
    "wristR": (15, 8),
    "palmL": (0.12, 0.475, 0.2),
    "palmR": (-0.1, 1.2, 0.36),
    "aimL": (-0.4, -0.2, 1, 0, -1, 0),
    "aimR": (0.25, 0.1, 1, 0, 1, 0),
    "pinL": 0,
    "pinR": 0,
    "fingersL": (0.28, 0.3, 0),
    "fingersR": (0.28, 0.3, 0),
    "digitsL": (0, 0, 0, 0, 0),
    "digitsR": (0, 0, 0, 0, 0),
    "face": (0, 0, 0, 0.15),
    "resolve": 0,
    "gasp": 0,
    "wince": 0,
    "glance": 0,
    "downcast": 0,
    "hat": 0,
    "wings": (14, 20, 4),
    "wind": (0.55, 0, -1.35),
    "weight": 0.4,
    "billow": 0,
}


@dataclass
class Take:
    """Each control has a row for each of `times`."""

    times: Array
    controls: dict[str, Array]
    loops: bool
    flutter: float = 0.8
    """Waves a second in her cloth. A loop must hold a whole number of them."""
    grounded: bool = True

    @property
    def swell(self) -> float:
        """Waves a second of a slower movement, of which a loop also holds a whole number."""
        seconds = float(self.times[-1])
        return max(1, round(0.38 * self.flutter * seconds)) / seconds

    def wave(self, period: float, delay: float = 0) -> Array:
        """A cosine that peaks at `delay`."""
        return np.asarray(np.cos(TAU * (self.times - delay) / period))

    def add(self, control: str, *numbers: ArrayLike) -> None:
        self.controls[control] = self.controls[control] + vec(*numbers)

    def put(self, control: str, *numbers: ArrayLike) -> None:
        self.controls[control] = 0 * self.controls[control] + vec(*numbers)

    def blink(self, *moments: float) -> None:
        for moment in moments:
            since = self.times - moment
            shut = smoothstep(-0.07, -0.01, since) * smoothstep(0.14, 0.02, since)
            self.controls["face"][:, 0] += shut * (1 - self.controls["face"][:, 0])

    def breathe(self, depth: float = 1) -> None:
        self.add("chest", depth * self.wave(4 * BEAT), 0, 0)
        self.add("head", -0.7 * depth * self.wave(4 * BEAT, 0.2), 0, 0)


Takes: TypeAlias = dict[str, Callable[[], Take]]
"""By the names of their clips."""


def _times(beats: float, rate: int) -> Array:
    return np.linspace(0, beats * BEAT, round(beats * rate) + 1)


def held(pose: Pose, beats: float, rate: int = 32) -> Take:
    """A loop that keeps one pose, to add movement to. `rate` is samples a beat."""
    times = _times(beats, rate)
    controls = {name: np.tile(it, (len(times), 1)).astype(float) for name, it in pose.items()}
    return Take(times, controls, loops=True)


def eased(times: Array, moments: ArrayLike, values: ArrayLike) -> Array:
    """Flows through the keys, and overshoots none (Fritsch and Butland, 1984)."""
    at = np.asarray(moments, float)
    keys = np.asarray(values, float).reshape(len(at), -1)
    spans = np.diff(at)[:, None]
    slopes = np.diff(keys, axis=0) / spans
    product = slopes[1:] * slopes[:-1]
    inner = 2 * product.clip(0) / np.where(product > 0, slopes[1:] + slopes[:-1], 1)
    speeds = np.pad(inner, ((1, 1), (0, 0)))
    k = (np.searchsorted(at, times, "right") - 1).clip(0, len(at) - 2)
    t = ((times - at[k])[:, None] / spans[k]).clip(0, 1)
    drift = spans[k] * t * (1 - t) * (speeds[k] * (1 - t) - speeds[k + 1] * t)
    return np.asarray(keys[k] + (keys[k + 1] - keys[k]) * t * t * (3 - 2 * t) + drift)


def keyed(start: Pose, beats: float, keys: Keys) -> Take:
    """Each key names the controls that pass through it; the others go by."""
    times = _times(beats, 32)
    controls = {}
    for name, first in start.items():
        own = [
            (0.0, first),
            *((moment, pose[name]) for moment, pose in keys.items() if name in pose),
        ]
        own.append((times[-1] + 1, own[-1][1]))
        late = times - TRAILING.get(name, 0) * smoothstep(times[-1], times[-1] - 0.3, times)
        controls[name] = eased(late, [at for at, _ in own], [np.asarray(it) for _, it in own])
    return Take(times, controls, loops=False)
