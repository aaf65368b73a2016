"""What she does in `grove.toml`."""

from ..motion import Takes

TAKES: Takes = {}
