"""The media of templates/launch: a lamp, the studio that it reflects, and its music."""

from collections.abc import Callable

from . import lamp, music, studio

JOBS: dict[str, Callable[[], bytes]] = {
    "media/lamp.glb": lamp.build,
    "media/music.ogg": music.build,
    "media/studio.hdr": studio.build,
}
