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

TAKES: Takes = {
    **pond.TAKES,
    **deep.TAKES,
    **grid.TAKES,
    **desert.TAKES,
    **vault.TAKES,
    **belt.TAKES,
    **particles.TAKES,
    **storm.TAKES,
    **frost.TAKES,
    **winter.TAKES,
    **grove.TAKES,
    **flight.TAKES,
    **title.TAKES,
}
