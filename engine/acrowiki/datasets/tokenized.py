"""The rows of GLADIS and SciAD, which give a sentence as tokens, as rows with a natural sentence."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from acrowiki.errors import AcrowikiError

_PLACEHOLDER = "__ABB__"
"""Stands for the acronym in GLADIS's set UAD."""
_NO_SPACE_AFTER = frozenset("([{“‘$£#/-")
_NO_SPACE_BEFORE = re.compile(r"[.,;:!?%)\]}”’…/-]+|['’](?:s|m|d|re|ve|ll)|n['’]t|-[^\W\d].*")
_STRAIGHT_QUOTES = '"', "'"
_TREEBANK_QUOTES = {"``": '"', "''": '"'}


def is_tokenized(row: Mapping[str, Any]) -> bool:
    return "tokens" in row and "sentence" not in row and "text" not in row


def with_sentence(row: Mapping[str, Any], place: str) -> dict[str, Any]:
    """The row with the fields that other files have. Its names are in lower case, without underscores."""
    tokens = row["tokens"]
    if not isinstance(tokens, list) or not all(isinstance(token, str) for token in tokens):
        raise AcrowikiError(f'{place}: its tokens are not a JSON list of text. Write: ["The", "HSB", "met", "."]')
    acronym, position = _acronym_and_position(row, tokens, place)
    sentence, starts = join_tokens([token.replace(_PLACEHOLDER, acronym) for token in tokens])
    fields = {"id": row.get("index"), "label": row.get("longterm"), **row, "sentence": sentence, "acronym": acronym}
    if position is not None:
        fields["start"] = starts[position]
    return {name: value for name, value in fields.items() if value is not None}


def _acronym_and_position(row: Mapping[str, Any], tokens: Sequence[str], place: str) -> tuple[str, int | None]:
    """SciAD gives the number of the acronym's token. GLADIS gives the acronym, which may be part of a token."""
    acronym = row.get("shortterm", row.get("acronym"))
    numbers = {str(position): position for position in range(len(tokens))}
    if "shortterm" not in row and str(acronym) in numbers:
        return tokens[numbers[str(acronym)]], numbers[str(acronym)]
    if isinstance(acronym, str):
        positions = (tokens.index(token) for token in (_PLACEHOLDER, acronym) if token in tokens)
        return acronym, next(positions, None)
    raise AcrowikiError(
        f"{place}: its acronym is {'missing' if acronym is None else repr(acronym)}. Give it as text in `short_term`, "
        f"or give `acronym` the number of one of its {len(tokens)} tokens, counting from 0."
    )


def join_tokens(tokens: Sequence[str]) -> tuple[str, list[int]]:
    """The sentence as it was probably written, and where each token starts in it."""
    tokens = [_TREEBANK_QUOTES.get(token, token) for token in tokens]
    still_to_come = Counter(tokens)
    sentence = ""
    starts = []
    wants_space = False
    for token in tokens:
        opens, closes = token in _NO_SPACE_AFTER, bool(_NO_SPACE_BEFORE.fullmatch(token))
        if token in _STRAIGHT_QUOTES:  # they come in pairs; one that is left over is an apostrophe
            opens = still_to_come[token] % 2 == 0
            closes = not opens
            still_to_come[token] -= 1
        if wants_space and not closes:
            sentence += " "
        starts.append(len(sentence))
        sentence += token
        wants_space = not opens
    return sentence, starts
