"""How the bulky parts of a save are stored. Their checksum also shows damage that SQLite cannot see."""

import zlib


def pack(plain: bytes, primer: bytes = b"") -> bytes:
    """What `plain` has in common with `primer` takes almost no room."""
    packer = zlib.compressobj(level=1, zdict=primer)
    return packer.compress(plain) + packer.flush()


def unpack(packed: bytes, primer: bytes = b"") -> bytes:
    unpacker = zlib.decompressobj(zdict=primer)
    plain = unpacker.decompress(packed)
    if not unpacker.eof:
        raise zlib.error("it is cut short")
    return plain
