"""What she does in `particles.toml`."""

from ..motion import Takes

TAKES: Takes = {}
