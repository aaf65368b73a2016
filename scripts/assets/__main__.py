"""The command line: which job makes which file."""

import argparse
from collections.abc import Callable
from functools import partial
from pathlib import Path

from . import (
    backdrop,
    birds,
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
    kiosk,
    launch,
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
from .container import compressed

Job = Callable[[], bytes]
Jobs = dict[str, Job]


def compressing(job: Job) -> Job:
    """For the large models."""
    return lambda: compressed(job())


SHOWCASE: Jobs = {
    "backdrop.glb": backdrop.build,
    "birds.glb": birds.build,
    "chime.ogg": score.chime,
    "colossus.glb": compressing(colossus.build),
    "cracks.png": cracks.build,
    "cumulus.png": cumulus.tower,
    "cumulus_above.png": cumulus.puff,
    "cumulus_bank.png": cumulus.bank,
    "deep.glb": compressing(deep.build),
    "dunes.glb": compressing(dunes.build),
    "dusk.hdr": skies.dusk,
    "flight.glb": flight.build,
    "frost.glb": compressing(frost.build),
    "glyphs.png": glyphs.build,
    "grove.glb": compressing(grove.build),
    "leaves.png": leaves.build,
    "logo.png": logo.build,
    "logo_ink.png": flight_paths.ink,
    "logo_order.png": logo.order,
    "logo_paths.png": flight_paths.paths,
    "manta.glb": manta.build,
    "manta.png": manta.markings,
    "noise.png": textures.clouds,
    "orrery.glb": compressing(orrery.build),
    "pearl.glb": pearl.build,
    "plants.glb": plants.build,
    "pond.glb": compressing(pond.build),
    "rocks.glb": rocks.build,
    "score.ogg": score.build,
    "sleeper.png": sleeper.carving,
    "stone.glb": stone.build,
    "storm.glb": storm.build,
    "studio.hdr": skies.studio,
    "temple.png": deep.carving,
    "traveller.glb": compressing(traveller.build),
    "vault.glb": vault.build,
    "whorl.png": whorl.build,
    **{f"glyph_{name}.ogg": partial(score.glyph, name) for name in score.notes.THEME},
}


def within(folder: str, jobs: Jobs) -> Jobs:
    return {f"{folder}/{name}": job for name, job in jobs.items()}


JOBS: Jobs = {
    **within("assets", SHOWCASE),
    **within("templates/kiosk", kiosk.JOBS),
    **within("templates/launch", launch.JOBS),
}


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="python3 -m scripts.assets",
        description="Generates the models, textures, skies and sounds of the built-in shows.",
    )
    parser.add_argument(
        "files",
        nargs="*",
        metavar="FILE",
        help="a name in assets/, or a path such as templates/launch/media/lamp.glb; default: all",
    )
    parser.add_argument("--out", type=Path, help="a folder to write to in place of their own")
    arguments = parser.parse_args()
    paths = [f"assets/{name}" if name in SHOWCASE else name for name in arguments.files]
    for path in paths:
        if path not in JOBS:
            parser.error(f"no job makes {path}; choose from {', '.join(JOBS)}")
    for path in paths or JOBS:
        own = Path(__file__).resolve().parents[2] / path
        file = arguments.out / path.removeprefix("assets/") if arguments.out else own
        file.parent.mkdir(parents=True, exist_ok=True)
        size = file.write_bytes(JOBS[path]())
        print(f"{path:40}{size / 1000:6.0f} kB")


if __name__ == "__main__":
    main()
