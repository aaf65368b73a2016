"""The media of the kiosk template. Each job's key is its path within `templates/kiosk/`."""

from collections.abc import Callable

from . import bay, music

JOBS: dict[str, Callable[[], bytes]] = {
    "assets/bay.glb": bay.build,
    "assets/chime.ogg": music.chime,
    "assets/music.ogg": music.build,
}
