"""What she does in `deep.toml`."""

from ..motion import Takes

TAKES: Takes = {}
