"""What she does in `frost.toml`."""

from ..motion import Takes

TAKES: Takes = {}
