"""Text to tokens, with nothing lost and nothing read as a command.

Where the tokenizer would give `<unk>` (T5 has no ñ), or finds one of its own special tokens in the
text (`</s>`), the characters are spelled out instead: one added token for each byte of their code points.
"""

import unicodedata
from collections.abc import Sequence
from typing import Any

from tokenizers import Tokenizer

from acrowiki.dictionary.folding import fold_letters, without_accents

SEP, BOA, EOA = "[SEP]", "[BOA]", "[EOA]"
BYTES = [f"[#{byte:02X}]" for byte in range(256)]
_SHAPES = {"’": "'", "‘": "'", "“": '"', "”": '"', "–": "-", "—": "-", "‑": "-", "…": "..."}


def add_tokens(tokenizer: Any) -> dict[int, list[int]]:
    """Add those that it lacks. For each, give the old tokens that it resembles, for its first embedding."""
    known, unknown = tokenizer.get_vocab(), tokenizer.unk_token_id

    def like(text: str) -> list[int]:
        return [token for token in tokenizer(text, add_special_tokens=False)["input_ids"][-1:] if token != unknown]

    resembles = {BOA: like("("), EOA: like(")")} | ({} if tokenizer.sep_token else {SEP: [tokenizer.eos_token_id]})
    for byte, token in enumerate(BYTES):
        # The encoder has learned what <unk> means inside a word, so that is the better half to start from.
        resembles[token] = [unknown, *like(without_accents(fold_letters(chr(byte))))]
    missing = [token for token in resembles if token not in known]
    tokenizer.add_tokens(missing, special_tokens=True)
    return {tokenizer.convert_tokens_to_ids(token): resembles[token] for token in missing}


class Speller:
    """For a tokenizer that `add_tokens` has seen."""

    def __init__(self, tokenizer: Any) -> None:
        self.tokenizer = tokenizer
        self._backend = Tokenizer.from_str(tokenizer.backend_tokenizer.to_str())
        self._backend.no_truncation()
        self._backend.no_padding()
        self._bytes: list[int] = tokenizer.convert_tokens_to_ids(BYTES)
        added = self._backend.get_added_tokens_decoder()
        self._special = {*tokenizer.all_special_ids, *(number for number, token in added.items() if token.special)}
        self._shapes = {
            ord(shape): plain
            for shape, plain in _SHAPES.items()
            if not self._special.isdisjoint(self._backend.encode(shape, add_special_tokens=False).ids)
        }

    def encode(self, texts: Sequence[str]) -> list[list[int]]:
        texts = [unicodedata.normalize("NFC", text).translate(self._shapes) for text in texts]
        return [
            found.ids if self._special.isdisjoint(found.ids) else self._spell_out(text, found)
            for text, found in zip(texts, self._backend.encode_batch(texts, add_special_tokens=False), strict=True)
        ]

    def _spell_out(self, text: str, found: Any) -> list[int]:
        tokens = []
        for token, (start, end) in zip(found.ids, found.offsets, strict=True):
            if token not in self._special:
                tokens.append(token)
                continue
            for point in map(ord, text[start:end].strip()):
                tokens += [self._bytes[byte] for byte in point.to_bytes((point.bit_length() + 7) // 8)]
        return tokens
