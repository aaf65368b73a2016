"""Equirectangular panoramas, with -Z in the middle and +X to its right."""

import numpy as np

from .arrays import Array, Random, linear, mix, smoothstep
from .images import hdr

SUN = (-19.0, 3.0)
"""Degrees to the right of -Z, and above the horizon."""

# By elevation in degrees.
DUSK = {
    -90: "#1f4e66",
    -16: "#3f8f9b",
    -4: "#f6c9a0",
    2: "#f6c9a0",
    9: "#f5988a",
    18: "#ffab94",
    26: "#ffd2b0",
    36: "#fff0d8",
    46: "#bfeee6",
    60: "#5fb3b5",
    90: "#1f4e66",
}


def _angles(width: int) -> tuple[Array, Array]:
    """Each column's bearing and each row's elevation, in degrees."""
    bearing = (np.arange(width) + 0.5) * 360 / width - 180
    return bearing, 90 - (np.arange(width // 2)[:, None] + 0.5) * 360 / width


def _turn(bearing: Array, origin: float) -> Array:
    return np.asarray((bearing - origin + 180) % 360 - 180)


def _cloud(rng: Random, x: Array, y: Array, span: float) -> tuple[Array, Array]:
    """Signed distances to a flat-bottomed bank of puffs, and to its shaded part."""

    def puffs(count: int, size: float, shift: float) -> Array:
        along = np.linspace(-0.85, 0.85, count) + rng.uniform(-0.04, 0.04, count)
        swell = (1 - abs(along)) ** 1.3 * rng.uniform(0.45, 1.1, count)
        radius = span * (0.03 + 0.11 * swell)
        dx = (x[..., None] - (along + shift) * span) / 1.25
        dy = y[..., None] - span * size * swell + radius * 0.4
        core = np.maximum(y - span * size * 0.6 * (1 - abs(x) / span / 0.7), -y)
        return np.asarray(np.minimum((np.hypot(dx, dy) - radius).min(-1), core))

    streak = abs(y) - span * 0.016 * (1 - (x / span / 1.25) ** 2)
    body = np.minimum(np.maximum(puffs(15, 0.2, 0), -y), streak)
    return body, puffs(11, 0.05, 0.12)


def dusk() -> bytes:
    bearing, elevation = _angles(1024)
    edge = 0.6 * 360 / len(bearing)
    stops = np.array([linear(color) for color in DUSK.values()])
    rows = [np.interp(elevation, list(DUSK), channel) for channel in stops.T]
    # A blur down the column rounds off the corners at the stops.
    padded = np.pad(np.stack(rows, axis=-1), ((15, 15), (0, 0), (0, 0)), "edge")
    column = np.mean([padded[k : k + len(elevation)] for k in range(31)], axis=0)
    sky = np.repeat(column, len(bearing), axis=1)

    from_sun = np.hypot(_turn(bearing, SUN[0]), elevation - SUN[1])[..., None]
    sky = mix(sky, linear("#ffe3b8"), 0.75 * smoothstep(26, 0, from_sun) ** 2)
    sky = mix(sky, linear("#fff0d0") * 3, smoothstep(edge, -edge, from_sun - 2.6))

    rng = np.random.default_rng(5)
    banks = [(-44, 11, 13), (-17, 4.6, 8), (8, 13, 12), (30, 5.5, 10), (-14, 24, 13)]
    banks += [(48, 19, 15), (-66, 4, 11), (20, 33, 15), (-52, 34, 16), (-4, 45, 17)]
    banks += [(b, 5 + b * 7 % 29, 11 + b % 7) for b in range(75, 290, 26)]
    for centre, base, span in banks:
        band = (elevation[:, 0] > base - 1) & (elevation[:, 0] < base + span * 0.4)
        x = _turn(bearing, centre) * np.cos(np.radians(base))
        body, shade = _cloud(rng, x, elevation[band] - base, span)
        shadow = mix(sky[band][:, :1], linear("#e58f7b"), 0.4)
        color = mix(linear("#fcd9b0"), shadow, smoothstep(edge, -edge, shade)[..., None])
        sky[band] = mix(sky[band], color, smoothstep(edge, -edge, body)[..., None])
    return hdr(sky)


def studio() -> bytes:
    """A grey room with key, fill, rim and overhead soft boxes; mean radiance 0.7."""
    bearing, elevation = _angles(256)
    room = 0.22 + 0.2 * smoothstep(-25, 35, elevation) + np.zeros_like(bearing)
    # Bearing, elevation, half width, half height, radiance.
    boxes = [(-140, 35, 22, 16, 6.0), (115, 15, 16, 22, 2.0), (15, 30, 26, 8, 3.0)]
    for centre, height, half_width, half_height, radiance in boxes:
        across = smoothstep(4, -4, abs(_turn(bearing, centre)) - half_width)
        room += radiance * across * smoothstep(4, -4, abs(elevation - height) - half_height)
    room += 1.5 * smoothstep(68, 76, elevation)
    area = np.cos(np.radians(elevation))
    room *= 0.7 * area.mean() / (room * area).mean()
    return hdr(np.repeat(room[..., None], 3, axis=-1))
