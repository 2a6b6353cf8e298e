"""Text to tokens, with nothing lost and nothing read as a command.

Where the tokenizer would give `<unk>` (T5 has no ñ), or finds one of its own special tokens in the
text (`</s>`), the characters are spelled out instead: one added token for each byte of their code points.
A causal model gets no added tokens, and needs none: its tokenizer spells any text in bytes.
"""

import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tokenizers import Tokenizer

from acrowiki.languages.folding import fold_letters, without_accents
from acrowiki.models.encoder.network.formats import ACRONYM_MARKERS, Marks

_SEPARATOR = "[SEP]"
_A_WORD = "a"
_BYTES = [f"[#{byte:02X}]" for byte in range(256)]
_SHAPES = {"’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "‑": "-", "…": "..."}


def add_tokens(hf_tokenizer: Any, markers: Mapping[str, str]) -> dict[int, list[int]]:
    """Add those that it lacks: the ones that every model has, and then a format's own `markers`.

    For each, give the old tokens that it resembles, for its first embedding.
    """
    unknown = hf_tokenizer.unk_token_id

    def like(text: str) -> list[int]:
        last = hf_tokenizer(text, add_special_tokens=False)["input_ids"][-1:]
        return [token for token in last if token != unknown]

    resembles = {marker: like(text) for marker, text in ACRONYM_MARKERS.items()}
    if not hf_tokenizer.sep_token:
        resembles[_SEPARATOR] = [hf_tokenizer.eos_token_id]
    for byte, token in enumerate(_BYTES):
        # The encoder has learned what <unk> means inside a word, so that is the better half to start from.
        resembles[token] = [unknown, *like(without_accents(fold_letters(chr(byte))))]
    resembles |= {marker: like(text) for marker, text in markers.items()}
    known = hf_tokenizer.get_vocab()
    missing = [token for token in resembles if token not in known]
    hf_tokenizer.add_tokens(missing, special_tokens=True)
    return {hf_tokenizer.convert_tokens_to_ids(token): resembles[token] or [unknown] for token in missing}


def _own_backend(hf_tokenizer: Any) -> Any:
    """A copy that neither cuts nor pads. The tokenizer itself is saved as it came."""
    backend = Tokenizer.from_str(hf_tokenizer.backend_tokenizer.to_str())
    backend.no_truncation()
    backend.no_padding()
    return backend


class PlainTokenizer:
    """Wraps a causal model's tokenizer, and reads its special tokens as text where a text holds them."""

    padding = unknown = 0
    """Any token will do, since none reads the padding and no answer is empty."""
    always_used = ()

    def __init__(self, hf_tokenizer: Any) -> None:
        self.hf_tokenizer = hf_tokenizer
        self._backend = _own_backend(hf_tokenizer)
        self._backend.encode_special_tokens = True
        self._in_a_word = len(self._backend.encode(_A_WORD, add_special_tokens=False).ids)

    def marks(self, markers: Iterable[str], has_mask: bool) -> Marks:
        """A sequence opens with the start token only if the tokenizer would put it there."""
        opening = self.hf_tokenizer(_A_WORD)["input_ids"][:1]
        first = tuple(token for token in opening if token == self.hf_tokenizer.bos_token_id)
        return Marks(first, self.padding, self.padding, None, {})

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        return [self._encode(unicodedata.normalize("NFC", text)) for text in texts]

    def _encode(self, text: str) -> list[int]:
        """One that starts with white space is read as after a word, since SentencePiece would add a space to it."""
        if not text[:1].isspace():
            return list(self._backend.encode(text, add_special_tokens=False).ids)
        return list(self._backend.encode(_A_WORD + text, add_special_tokens=False).ids[self._in_a_word :])


class LosslessTokenizer:
    """Wraps a tokenizer of transformers that `add_tokens` has seen."""

    def __init__(self, hf_tokenizer: Any) -> None:
        self.hf_tokenizer = hf_tokenizer
        self.padding: int = hf_tokenizer.pad_token_id
        self.unknown: int = hf_tokenizer.unk_token_id
        self.always_used = [self.padding, *hf_tokenizer.convert_tokens_to_ids(list(ACRONYM_MARKERS))]
        self._backend = _own_backend(hf_tokenizer)
        self._bytes: list[int] = hf_tokenizer.convert_tokens_to_ids(_BYTES)
        added = self._backend.get_added_tokens_decoder()
        self._special = {*hf_tokenizer.all_special_ids, *(number for number, token in added.items() if token.special)}
        self._shapes = {
            ord(shape): plain
            for shape, plain in _SHAPES.items()
            if not self._special.isdisjoint(self._backend.encode(shape, add_special_tokens=False).ids)
        }

    def marks(self, markers: Iterable[str], has_mask: bool) -> Marks:
        hf_tokenizer = self.hf_tokenizer
        separator = hf_tokenizer.convert_tokens_to_ids(hf_tokenizer.sep_token or _SEPARATOR)
        mask = (hf_tokenizer.mask_token_id,) if has_mask and hf_tokenizer.mask_token else ()
        own = {marker: hf_tokenizer.convert_tokens_to_ids(marker) for marker in markers}
        if hf_tokenizer.cls_token is None:
            end = hf_tokenizer.eos_token_id if hf_tokenizer.eos_token else separator
            return Marks((), separator, end, mask, own)
        return Marks((hf_tokenizer.cls_token_id,), separator, separator, mask, own)

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        texts = [unicodedata.normalize("NFC", text).translate(self._shapes) for text in texts]
        encodings = self._backend.encode_batch(texts, add_special_tokens=False)
        return [self._spell_out(text, encoding) for text, encoding in zip(texts, encodings, strict=True)]

    def _spell_out(self, text: str, encoding: Any) -> list[int]:
        ids: list[int] = encoding.ids
        if self._special.isdisjoint(ids):
            return ids
        tokens = []
        for token, (start, end) in zip(ids, encoding.offsets, strict=True):
            if token not in self._special:
                tokens.append(token)
                continue
            for point in map(ord, text[start:end].strip()):
                tokens += [self._bytes[byte] for byte in point.to_bytes((point.bit_length() + 7) // 8)]
        return tokens
