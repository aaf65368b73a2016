"""What she does in `pond.toml`."""

from ..motion import Takes

TAKES: Takes = {}
