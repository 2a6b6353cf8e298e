"""Asking a causal language model what an acronym means in a text."""

from functools import lru_cache
from pathlib import Path

from numpy.typing import ArrayLike

from acrowiki.models.encoder.hardware import choose_device
from acrowiki.models.encoder.network.loading import save_encoder
from acrowiki.models.encoder.speedups import keep_few_kernels
from acrowiki.models.general.beam_search import write_long_forms
from acrowiki.models.general.features import Likelihoods, language_model_columns
from acrowiki.models.general.loading import load_causal_model
from acrowiki.models.general.passages import Passages
from acrowiki.models.general.prompts import answer, as_written, question
from acrowiki.models.general.token_tree import Ids, TokenTree
from acrowiki.monitor import Monitor

_TOKENS_AFTER = 3
"""Those after a use that are read with a candidate in its place."""
_LONGEST_CANDIDATE = 24
"""In tokens. The rest of a longer one is not read."""
_CANDIDATES_IN_A_PASS = 32
"""It bounds the memory that their logits take."""
_STARTS = 20


class LanguageModel:
    """Scores long forms, and writes them. What one question's text shares with the last one's is not read again."""

    def __init__(self, source: str, device: str | None, monitor: Monitor) -> None:
        self.source = source
        keep_few_kernels()
        self._network, self._tokenizer = load_causal_model(source, choose_device(device), monitor)
        marks = self._tokenizer.bos_token_id, self._tokenizer.eos_token_id, *self._encode("\n")
        self._start: Ids = (next(mark for mark in marks if mark is not None),)
        self._tree = TokenTree(self._network)
        self._piece = lru_cache(maxsize=None)(self._decode)
        self._without_text = lru_cache(maxsize=1 << 12)(self._ask_without_text)

    def start_afresh(self) -> None:
        """Forget what was read. Reusing it changes the rounding, and no document may sway another's answers."""
        self._tree = TokenTree(self._network)

    def likelihoods(self, passages: Passages, acronym: str, candidates: tuple[str, ...]) -> Likelihoods:
        """Read the text once, with all the candidates."""
        prompt = self._prompt(passages.text, acronym)
        start, end = passages.last_use
        before = passages.text[:start]
        space = " " * before.endswith(" ")
        up_to_use = self._start + self._encode(before.removesuffix(" "))
        after = self._encode(passages.text[end:])[:_TOKENS_AFTER]
        as_answer, in_place, words_after = [], [], []
        for first in range(0, len(candidates), _CANDIDATES_IN_A_PASS):
            forms = candidates[first : first + _CANDIDATES_IN_A_PASS]
            answers = [(prompt, self._candidate(answer(form))) for form in forms]
            placed = [(up_to_use, self._candidate(space + as_written(form))) for form in forms]
            following = [(text + own, after) for text, own in placed]
            self._tree.keep_only(prompt)
            sums, first_tokens = self._tree.likelihoods([*answers, *placed, *following])
            as_answer += sums[: len(forms)]
            in_place += sums[len(forms) : 2 * len(forms)]
            words_after += sums[2 * len(forms) :]
        likeliest = first_tokens.topk(_STARTS)
        starts = list(zip(map(self._piece, likeliest.indices.tolist()), likeliest.values.tolist(), strict=True))
        return Likelihoods(as_answer, self._without_text(acronym, candidates), in_place, words_after, starts)

    def columns(self, passages: Passages, acronym: str, candidates: tuple[str, ...]) -> dict[str, ArrayLike]:
        """Give the features of those likelihoods."""
        return language_model_columns(acronym, candidates, self.likelihoods(passages, acronym, candidates))

    def write(self, passages: Passages, acronym: str) -> list[str]:
        """Give its own likeliest long forms. Whatever the text says, only words that spell the acronym come out."""
        prompt = self._prompt(passages.text, acronym)
        self._tree.keep_only(prompt)
        return write_long_forms(self._tree, prompt, acronym, self._piece)

    def save(self, folder: Path) -> None:
        save_encoder(self._network, self._tokenizer, folder)

    def _ask_without_text(self, acronym: str, candidates: tuple[str, ...]) -> list[float]:
        prompt = self._start + self._encode(question(acronym).lstrip())
        sums = []
        for first in range(0, len(candidates), _CANDIDATES_IN_A_PASS):
            forms = candidates[first : first + _CANDIDATES_IN_A_PASS]
            sums += TokenTree(self._network).likelihoods([(prompt, self._candidate(answer(f))) for f in forms])[0]
        return sums

    def _prompt(self, text: str, acronym: str) -> Ids:
        return self._start + self._encode(text.rstrip() + question(acronym))

    def _candidate(self, text: str) -> Ids:
        return self._encode(text)[:_LONGEST_CANDIDATE]

    def _encode(self, text: str) -> Ids:
        """Give a text's tokens as they are in the middle of a longer one. The name of a special token is mere text."""
        valid = text.encode("utf-8", "replace").decode("utf-8")
        both = self._tokenizer(["§", f"§{valid}"], add_special_tokens=False, split_special_tokens=True)["input_ids"]
        lead, whole = map(tuple, both)
        if whole[: len(lead)] == lead:
            return whole[len(lead) :]
        return whole

    def _decode(self, token: int) -> str:
        """Give a token's text, with the space that a tokenizer may drop at the start."""
        lead = self._encode("a")
        return str(self._tokenizer.decode([*lead, token])).removeprefix("a")
