"""Generates the showcase's models, textures and skies."""
