"""Encodes buffers as `EXT_meshopt_compression` describes."""

import numpy as np

from .arrays import Array

GROUP = 16


def _group(deltas: Array) -> tuple[int, bytes]:
    """The shortest coding of 16 bytes, and its number. What overflows its bits follows in full."""
    if not deltas.any():
        return 0, b""
    codings = [(3, deltas.tobytes())]
    for number, bits in ((1, 2), (2, 4)):
        escape = 2**bits - 1
        fields = np.minimum(deltas, escape).reshape(-1, 8 // bits)
        packed = (fields << np.arange(8 - bits, -1, -bits)).sum(1).astype(np.uint8)
        codings.append((number, packed.tobytes() + deltas[deltas >= escape].tobytes()))
    return min(codings, key=lambda coding: len(coding[1]))


def attributes(rows: Array) -> bytes:
    """The mode `ATTRIBUTES`. A row's size must be a multiple of 4 bytes."""
    table = np.ascontiguousarray(rows).view(np.uint8)
    signed = np.diff(table, axis=0, prepend=table[:1]).view(np.int8)
    deltas = ((signed << 1) ^ (signed >> 7)).view(np.uint8)
    block = min(256, 8192 // table.shape[1] // GROUP * GROUP)
    coded = bytearray([0xA0])
    for start in range(0, len(table), block):
        for column in deltas[start : start + block].T:
            padded = np.pad(column, (0, -len(column) % GROUP)).reshape(-1, GROUP)
            numbers, groups = zip(*map(_group, padded))
            fours = np.pad(numbers, (0, -len(numbers) % 4)).reshape(-1, 4)
            coded += (fours << np.arange(0, 8, 2)).sum(1).astype(np.uint8).tobytes()
            coded += b"".join(groups)
    return bytes(coded + table[0].tobytes().rjust(32, b"\0"))


def indices(numbers: Array) -> bytes:
    """The mode `INDICES`: each is a step from one of two running values."""
    coded = bytearray([0xD1])
    last = [0, 0]
    which = 0
    for number in numbers.ravel().tolist():
        if abs(number - last[which]) >= 30:
            which ^= 1
        step = number - last[which]
        last[which] = number
        value = (2 * step if step >= 0 else -2 * step - 1) << 1 | which
        while value >= 128:
            coded.append(value & 127 | 128)
            value >>= 7
        coded.append(value)
    return bytes(coded) + bytes(4)
