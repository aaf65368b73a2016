"""What she does in `belt.toml`."""

from ..motion import Takes

TAKES: Takes = {}
