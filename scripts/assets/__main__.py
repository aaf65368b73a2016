"""The command line: which job makes which file."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from . import (
    backdrop,
    birds,
    breaker,
    colossus,
    cracks,
    cumulus,
    deep,
    dunes,
    flight,
    flight_paths,
    frost,
    glyphs,
    grove,
    leaves,
    logo,
    manta,
    orrery,
    pearl,
    plants,
    pond,
    rocks,
    score,
    skies,
    sleeper,
    stone,
    storm,
    textures,
    traveller,
    vault,
    whorl,
)

JOBS: dict[str, Callable[[], bytes]] = {
    "backdrop.glb": backdrop.build,
    "birds.glb": birds.build,
    "breaker.glb": breaker.build,
    "chime.ogg": score.chime,
    "colossus.glb": colossus.build,
    "cracks.png": cracks.build,
    "cumulus.png": cumulus.tower,
    "cumulus_above.png": cumulus.puff,
    "deep.glb": deep.build,
    "dunes.glb": dunes.build,
    "dusk.hdr": skies.dusk,
    "flight.glb": flight.build,
    "frost.glb": frost.build,
    "glyphs.png": glyphs.build,
    "grove.glb": grove.build,
    "leaves.png": leaves.build,
    "logo.png": logo.build,
    "logo_ink.png": flight_paths.ink,
    "logo_order.png": logo.order,
    "logo_paths.png": flight_paths.paths,
    "manta.glb": manta.build,
    "manta.png": manta.markings,
    "noise.png": textures.clouds,
    "orrery.glb": orrery.build,
    "pearl.glb": pearl.build,
    "plants.glb": plants.build,
    "pond.glb": pond.build,
    "rocks.glb": rocks.build,
    "score.ogg": score.build,
    "sleeper.png": sleeper.carving,
    "stone.glb": stone.build,
    "storm.glb": storm.build,
    "studio.hdr": skies.studio,
    "temple.png": deep.carving,
    "traveller.glb": traveller.build,
    "vault.glb": vault.build,
    "whorl.png": whorl.build,
    **{f"glyph_{name}.ogg": partial(score.glyph, name) for name in score.notes.THEME},
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python3 -m scripts.assets",
        description="Generates the showcase's models, textures, skies and sounds.",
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
