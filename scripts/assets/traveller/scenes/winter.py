"""What she does in `winter.toml`."""

from ..motion import Takes

TAKES: Takes = {}
