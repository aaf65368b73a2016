"""What she does in `vault.toml`."""

from ..motion import Takes

TAKES: Takes = {}
