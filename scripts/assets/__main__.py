"""The command line: which job makes which file."""

import argparse
from collections.abc import Callable
from pathlib import Path

from . import (
    backdrop,
    cracks,
    dunes,
    glyphs,
    grove,
    leaves,
    logo,
    plants,
    pond,
    rocks,
    skies,
    stone,
    textures,
    traveller,
)

JOBS: dict[str, Callable[[], bytes]] = {
    "backdrop.glb": backdrop.build,
    "cracks.png": cracks.build,
    "dunes.glb": dunes.build,
    "dusk.hdr": skies.dusk,
    "glyphs.png": glyphs.build,
    "glyphs_halo.png": glyphs.halo,
    "grove.glb": grove.build,
    "leaves.png": leaves.build,
    "logo.png": logo.build,
    "logo_order.png": logo.order,
    "noise.png": textures.clouds,
    "plants.glb": plants.build,
    "pond.glb": pond.build,
    "rocks.glb": rocks.build,
    "stone.glb": stone.build,
    "studio.hdr": skies.studio,
    "traveller.glb": traveller.build,
    "water_normal.png": textures.water_normal,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python3 -m scripts.assets",
        description="Generates the showcase's models, textures and skies.",
    )
    parser.add_argument("files", nargs="*", metavar="FILE", help="default: all")
    parser.add_argument(
        "--out",
        type=Path,
        default=Path(__file__).resolve().parents[2] / "assets",
        help="the folder to write to; default: assets/",
    )
    arguments = parser.parse_args()
    for name in arguments.files:
        if name not in JOBS:
            parser.error(f"no job makes {name}; choose from {', '.join(JOBS)}")
    arguments.out.mkdir(parents=True, exist_ok=True)
    for name in arguments.files or JOBS:
        size = (arguments.out / name).write_bytes(JOBS[name]())
        print(f"{name:20}{size / 1000:6.0f} kB")


if __name__ == "__main__":
    main()
