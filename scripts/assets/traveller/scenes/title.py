"""What she does in `title.toml`."""

from ..motion import Takes

TAKES: Takes = {}
