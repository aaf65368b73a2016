"""What she does in `storm.toml`."""

from ..motion import Takes

TAKES: Takes = {}
