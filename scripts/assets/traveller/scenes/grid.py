"""What she does in `grid.toml`."""

from ..motion import Takes

TAKES: Takes = {}
