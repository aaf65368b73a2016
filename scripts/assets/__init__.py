"""Generates the showcase's models, textures, skies and sounds.

Run it from the repository's root. The sounds need ffmpeg, with libvorbis.

    pip install -r scripts/assets/requirements.txt
    python3 -m scripts.assets                       # every file of assets/
    python3 -m scripts.assets stone.glb glyphs.png  # only these

Every job is seeded, so a run that changes no code changes no file.
"""
