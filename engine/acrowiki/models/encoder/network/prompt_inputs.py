"""Examples as the tokens of a causal model's prompt. They are the tokens of the text as it is written."""

import re
from array import array
from collections.abc import Iterable, Sequence
from itertools import islice, takewhile

from acrowiki.models.encoder.network.formats import LONGEST_QUESTION, Window
from acrowiki.models.encoder.network.inputs import CHARACTERS_FOR_A_TOKEN, Inputs
from acrowiki.models.general.prompts import answer, question

_LONGEST_AFFIX = 20
"""In characters, for a text without spaces."""


class PromptInputs(Inputs):
    """Inputs whose windows come with a question, and with the start of the example's context."""

    def _as_read(self, form: str) -> str:
        return answer(form)

    def _texts(self, number: int) -> tuple[str, str, str]:
        """The cuts are at spaces, where a tokenizer cuts too."""
        example = self.examples[number]
        sentence = example.sentence
        start = example.start - _length_of_affix(reversed(sentence[: example.start]))
        end = example.end + _length_of_affix(sentence[example.end :])
        reach = self._config.window * CHARACTERS_FOR_A_TOKEN // 2
        before = " ".join(sentence[max(start - reach, 0) : start].split())
        word = sentence[start:end]
        if before and sentence[start - 1].isspace():
            word = " " + word
        return before, word, re.sub(r"\s+", " ", sentence[end : end + reach]).rstrip()

    def _new_windows(self, numbers: Sequence[int]) -> list[Window]:
        examples = [self.examples[number] for number in numbers]
        questions = self._tokenizer.encode([question(example.acronym) for example in examples])
        contexts = self._contexts([example.context for example in examples])
        return [
            window._replace(context=array("i", context), question=array("i", asked[-LONGEST_QUESTION:]))
            for window, context, asked in zip(super()._new_windows(numbers), contexts, questions, strict=True)
        ]

    def _contexts(self, texts: Sequence[str]) -> list[list[int]]:
        """The first `context` tokens of each, and a line break. Nothing for one that is empty."""
        size = self._config.context
        starts = [text.strip()[: size * CHARACTERS_FOR_A_TOKEN] for text in texts]
        line_break, *contexts = self._tokenizer.encode(["\n", *starts])
        return [tokens and tokens[:size] + line_break for tokens in contexts]


def _length_of_affix(characters: Iterable[str]) -> int:
    """Count them up to the first space."""
    affix = takewhile(lambda character: not character.isspace(), islice(characters, _LONGEST_AFFIX))
    return len(list(affix))
