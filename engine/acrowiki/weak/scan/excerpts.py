"""An excerpt is the surroundings of some mentions of one article, compressed together.

They share the article's opening and often their neighbours, so that text takes its space only once.
Nothing in an excerpt is rendered until a mention becomes a row, which most never do.
"""

from collections.abc import Sequence
from hashlib import blake2b

import zstandard

from acrowiki.sentences.surroundings import Surroundings

MENTIONS_IN_AN_EXCERPT = 32
"""More would compress better, but an excerpt is read whole for each row, and stays while any of its mentions does."""
_SEPARATOR = b"\xfe"
"""UTF-8 never holds this byte."""


class ExcerptMaker:
    """Keeps its compressor, since a new one costs as much as a small excerpt. It is for one thread."""

    def __init__(self) -> None:
        self._compressor = zstandard.ZstdCompressor(level=1)

    def make(self, packed_surroundings: Sequence[bytes]) -> bytes:
        return self._compressor.compress(_SEPARATOR.join(packed_surroundings))


def excerpt_key(excerpt: bytes) -> bytes:
    return blake2b(excerpt, digest_size=12).digest()


class ExcerptReader:
    """Keeps its decompressor, likewise. It is for one thread."""

    def __init__(self) -> None:
        self._decompressor = zstandard.ZstdDecompressor()

    def read(self, excerpt: bytes, place: int) -> Surroundings:
        return Surroundings.unpack(self._decompressor.decompress(excerpt).split(_SEPARATOR, place + 1)[place])
