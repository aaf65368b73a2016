"""A small cloaked figure with a staff, for scale. It faces -Z."""

import numpy as np

from .arrays import polar, spline, vec
from .gltf import Material, Node, encode
from .mesh import Mesh, ball, circle, join, lathe, loft, ribbon, tube


def _cloth(profile: list[tuple[float, float]], folds: int, blown: float) -> Mesh:
    """Hangs in folds that deepen towards the hem, which the wind carries to -X."""
    radius, y = spline(profile, 10).T[..., None]
    angles, loose = circle(folds * 4), np.linspace(1, 0, 10)[:, None]
    pleats = abs(np.sin(angles * folds / 2 + loose * 0.8)) - 0.6
    rings = polar(angles, radius * (1 + 0.3 * pleats * loose), y)
    lift = 0.3 * blown * loose**2 * (1 - np.sin(angles)) / 2
    return loft(rings * (1, 1, 0.8) + vec(-blown * loose**2, lift, 0), 35)


def build() -> bytes:
    cloak = _cloth([(0.25, 0.13), (0.19, 0.5), (0.15, 0.85), (0.04, 0.99)], 7, 0.12)
    cape = _cloth([(0.22, 0.68), (0.19, 0.85), (0.13, 0.95), (0.04, 1.01)], 5, 0.03)
    arm = spline([(0.08, 0.86, 0), (0.22, 0.72, -0.05), (0.34, 0.76, -0.12)], 5)
    sleeve = tube(arm, np.linspace(0.055, 0.04, 5)[:, None], 6)
    tail = [(0, 0.99, 0.05), (-0.2, 0.96, 0.1), (-0.38, 1.02, 0.1), (-0.62, 0.97, 0.1)]
    scarf = ribbon(spline(tail, 12), (0, 1, 0.3), np.linspace(0.08, 0.03, 12))

    brim = [(0, 0.02), (0.29, 0), (0.1, 0.085), (0.03, 0.16), (0, 0.22)]
    hat = lathe(brim, 20, 50).placed((0, 1.09, 0.02), (14, 0, 4))
    pole = [(0.37, -0.05, -0.13), (0.345, 0.76, -0.12), (0.36, 1.35, -0.12)]
    crook = [(0.41, 1.47, -0.12), (0.36, 1.55, -0.12), (0.3, 1.48, -0.12)]
    dark = [
        tube(spline(pole + crook, 18), np.full((18, 1), 0.014), 5),
        ball(8).placed((0, 1.06, 0), scale=0.085),
        ball(6).placed(arm[-1], scale=0.04),
    ]
    leg = lathe([(0.045, -0.02), (0.028, 0.06), (0.04, 0.35)], 6, 80)
    dark += [leg.placed((x, 0, x / 2)) for x in (-0.08, 0.06)]
    model = {
        Material("Cloak", "#f0a35e"): join([cloak, cape, sleeve, scarf.with_back()]),
        Material("Hat", "#f6e7c4"): hat,
        Material("Staff", "#6b5580"): join(dark),
    }
    return encode([Node("Traveller", model)])
