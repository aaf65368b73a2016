"""What she does in `flight.toml`."""

from ..motion import Takes

TAKES: Takes = {}
