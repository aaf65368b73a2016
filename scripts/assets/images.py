"""Writes PNG and Radiance HDR pictures."""

import io

import numpy as np
from PIL import Image

from .arrays import Array


def png(pixels: Array) -> bytes:
    """Encodes grey, RGB or RGBA values from 0 to 1, with no curve applied."""
    file = io.BytesIO()
    image = Image.fromarray((pixels.clip(0, 1) * 255).round().astype(np.uint8))
    image.save(file, "PNG", optimize=True)
    return file.getvalue()


def hdr(radiance: Array) -> bytes:
    """Encodes linear RGB as run-length coded RGBE (Ward, "Real Pixels", 1991)."""
    height, width = radiance.shape[:2]
    exponent = np.frexp(radiance.max(axis=-1, keepdims=True))[1]
    mantissas = np.ldexp(radiance, 8 - exponent)
    rgbe = np.concatenate([mantissas, exponent + 128], axis=-1).astype(np.uint8)
    header = f"#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y {height} +X {width}\n"
    marker = bytes([2, 2, *divmod(width, 256)])
    rows = (marker + b"".join(map(_run_length, row.T)) for row in rgbe)
    return header.encode() + b"".join(rows)


def _run_length(values: Array) -> bytes:
    starts = np.flatnonzero(np.diff(values.astype(int), prepend=-1))
    ends = np.append(starts[1:], len(values))
    long = ends - starts > 2
    runs = [*zip(starts[long], ends[long], strict=True), (len(values), len(values))]
    coded = bytearray()
    done = 0
    for start, end in runs:
        for at in range(done, start, 128):
            literal = values[at : min(at + 128, start)]
            coded += bytes([len(literal)]) + literal.tobytes()
        for at in range(start, end, 127):
            coded += bytes([128 + min(end - at, 127), values[start]])
        done = end
    return bytes(coded)
