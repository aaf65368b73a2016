"""A small cloaked figure with a staff, for scale. It faces -Z."""

import numpy as np

from .arrays import polar, spline, vec
from .gltf import Material, Node, encode
from .mesh import Mesh, ball, circle, join, lathe, loft, ribbon, tube


def _cloth(profile: list[tuple[float, float]], folds: int, blown: float) -> Mesh:
    """Hangs in folds that deepen towards the hem, which the wind carries to -X."""
    radius, y = spline(profile, 7).T[..., None]
    angles = circle(folds * 4)
    loose = np.linspace(1, 0, 7)[:, None]
    pleats = abs(np.sin(angles * folds / 2 + loose * 0.8)) - 0.6
    rings = polar(angles, radius * (1 + 0.3 * pleats * loose), y)
    lift = 0.3 * blown * loose**2 * (1 - np.sin(angles)) / 2
    return loft(rings * (1, 1, 0.8) + vec(-blown * loose**2, lift, 0), 35)


def build() -> bytes:
    cloak = _cloth([(0.25, 0.17), (0.19, 0.5), (0.15, 0.85), (0.04, 0.99)], 7, 0.12)
    cape = _cloth([(0.25, 0.66), (0.2, 0.84), (0.13, 0.95), (0.04, 1.01)], 5, 0.03)
    arm = spline([(0.08, 0.86, 0), (0.22, 0.72, -0.05), (0.34, 0.76, -0.12)], 5)
    sleeve = tube(arm, np.linspace(0.055, 0.04, 5)[:, None], 6)
    tail = [(0, 0.99, 0.05), (-0.2, 0.96, 0.1), (-0.38, 1.02, 0.1), (-0.62, 0.97, 0.1)]
    scarf = ribbon(spline(tail, 12), (0, 1, 0.3), np.linspace(0.08, 0.03, 12))
    collar = lathe([(0.08, 0.94), (0.115, 0.98), (0.1, 1.02), (0.05, 1.03)], 10, 80)

    brim = [(0, 0.04), (0.27, 0), (0.1, 0.08), (0.03, 0.15), (0, 0.19)]
    hat = lathe(brim, 16, 50).placed((0, 1.15, 0), (-3, 0, 5))
    skin = [
        ball(10).placed((0, 1.1, -0.02), scale=0.09),
        ball(6).placed(arm[-1], scale=0.04),
    ]
    pole = [(0.37, -0.05, -0.13), (0.345, 0.76, -0.12), (0.36, 1.35, -0.12)]
    crook = [(0.41, 1.47, -0.12), (0.36, 1.55, -0.12), (0.3, 1.48, -0.12)]
    staff = tube(spline(pole + crook, 18), np.full((18, 1), 0.014), 5)
    hair = ball(8).placed((-0.02, 1.145, 0.012), scale=0.085)
    leg = lathe([(0.04, -0.02), (0.034, 0.06), (0.05, 0.13), (0.04, 0.35)], 6, 80)
    boot = join([leg, ball(6).placed((0, 0.01, -0.04), scale=(0.05, 0.05, 0.1))])
    boots = [boot.placed((x, 0, x / 2), (0, -x * 300, 0)) for x in (-0.09, 0.07)]
    model = {
        Material("Cloak", "#ff9a4d"): join([cloak, cape, sleeve]),
        Material("Scarf", "#d9505c"): join([collar, scarf.with_back()]),
        Material("Skin", "#f2b890"): join(skin),
        Material("Hat", "#f6e7c4"): hat,
        Material("Staff", "#6b5580"): join([staff, hair, *boots]),
    }
    return encode([Node("Traveller", model)])
