"""What she does in `desert.toml`."""

from ..motion import Takes

TAKES: Takes = {}
