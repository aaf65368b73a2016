"""Equirectangular panoramas, with -Z in the middle and +X to its right."""

import numpy as np

from .arrays import Array, Random, linear, mix, smoothstep
from .images import hdr

SUN = (-25.0, 7.0)
"""Degrees to the right of -Z, and above the horizon."""

# By elevation in degrees.
DUSK = {
    -90: "#1f4e66",
    -12: "#3f8f9b",
    -1: "#f6c9a0",
    2: "#f6c9a0",
    10: "#eda88b",
    17: "#e58f7b",
    25: "#a8959a",
    36: "#5799a2",
    50: "#3f8f9b",
    90: "#1f4e66",
}


def _angles(width: int) -> tuple[Array, Array]:
    """Each column's bearing and each row's elevation, in degrees."""
    bearing = (np.arange(width) + 0.5) * 360 / width - 180
    return bearing, 90 - (np.arange(width // 2)[:, None] + 0.5) * 360 / width


def _turn(bearing: Array, origin: float) -> Array:
    return np.asarray((bearing - origin + 180) % 360 - 180)


def _cloud(rng: Random, x: Array, y: Array, span: float) -> tuple[Array, Array]:
    """Signed distances to a flat-bottomed bank of puffs, and to its sunlit part."""
    body = light = np.full(np.broadcast(x, y).shape, np.inf)
    for along in np.linspace(-0.8, 0.8, 11) + rng.uniform(-0.06, 0.06, 11):
        radius = span * (0.02 + 0.15 * (1 - abs(along)) ** 1.5) * rng.uniform(0.6, 1.2)
        dx, dy = (x - along * span) / 1.7, y - radius * 0.35
        body = np.minimum(body, np.hypot(dx, dy) - radius)
        light = np.minimum(
            light, np.hypot(dx - radius * 0.15, dy - radius * 0.4) - radius
        )
    streak = abs(y - span * 0.012) - span * 0.022 * (1 - (x / span / 1.35) ** 2)
    return np.minimum(np.maximum(body, -y), streak), np.maximum(light, span * 0.035 - y)


def dusk() -> bytes:
    bearing, elevation = _angles(2048)
    edge = 0.6 * 360 / len(bearing)
    stops = np.array([linear(color) for color in DUSK.values()])
    rows = [np.interp(elevation, list(DUSK), channel) for channel in stops.T]
    sky = np.repeat(np.stack(rows, axis=-1), len(bearing), axis=1)

    from_sun = np.hypot(_turn(bearing, SUN[0]), elevation - SUN[1])[..., None]
    sky = mix(sky, linear("#ffe3b8"), 0.75 * smoothstep(26, 0, from_sun) ** 2)
    sky = mix(sky, linear("#fff0d0") * 3, smoothstep(edge, -edge, from_sun - 2.6))

    rng = np.random.default_rng(5)
    banks = [(-44, 11, 13), (-17, 4.6, 8), (8, 13, 12), (30, 5.5, 10), (-14, 24, 13)]
    banks += [(48, 19, 15), (-66, 4, 11), (20, 33, 15), (-52, 34, 16), (-4, 45, 17)]
    banks += [(b, 5 + b * 7 % 29, 11 + b % 7) for b in range(75, 290, 26)]
    for centre, base, span in banks:
        band = (elevation[:, 0] > base - 1) & (elevation[:, 0] < base + span * 0.3)
        x = _turn(bearing, centre) * np.cos(np.radians(base))
        body, shade = _cloud(rng, x, elevation[band] - base, span)
        shadow = mix(sky[band][:, :1], linear("#c9818a"), 0.7)
        color = mix(
            linear("#fcd9b0"), shadow, smoothstep(edge, -edge, shade)[..., None]
        )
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
        room += (
            radiance * across * smoothstep(4, -4, abs(elevation - height) - half_height)
        )
    room += 1.5 * smoothstep(68, 76, elevation)
    area = np.cos(np.radians(elevation))
    room *= 0.7 * area.mean() / (room * area).mean()
    return hdr(np.repeat(room[..., None], 3, axis=-1))
