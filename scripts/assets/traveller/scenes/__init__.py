"""Takes that are made for one scene, and timed to its shots."""

from ..motion import Takes
from . import (
    belt,
    deep,
    desert,
    flight,
    frost,
    grid,
    grove,
    particles,
    pond,
    storm,
    title,
    vault,
    winter,
)

SCENES = (
    pond,
    deep,
    grid,
    desert,
    vault,
    belt,
    particles,
    storm,
    frost,
    winter,
    grove,
    flight,
    title,
)
TAKES: Takes = {name: take for scene in SCENES for name, take in scene.TAKES.items()}
assert len(TAKES) == sum(len(scene.TAKES) for scene in SCENES), "two takes have one name"
