"""The spaCy component "acrowiki". spaCy finds it by an entry point, so nothing else imports spaCy."""

from collections.abc import Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

import acrowiki  # spaCy imports this file for every pipeline, and the package loads its names only on use

SPANS_KEY = "acronyms"
_FIELDS = "long_form", "confidence", "source"
_DEFAULTS = {
    "dictionaries": [],
    "weak": [],
    "min_confidence": 0.0,
    "pin": [],
    "ignore": [],
    "device": None,
    "language_model": None,
}


class AcronymComponent:
    """Puts each answered acronym in `doc.spans`. All that it sets is plain data, so a `Doc` can still be saved."""

    def __init__(self, model: str, **options: Any) -> None:
        self._arguments = model, options
        self._expander = acrowiki.Expander(model, **options)
        for field in _FIELDS:
            if not Span.has_extension(field):
                Span.set_extension(field, default=None)
        if not Doc.has_extension("abbreviations"):  # scispacy's own, if it is in use, is left to it
            Doc.set_extension("abbreviations", getter=_acronyms_of)

    def __call__(self, doc: Doc) -> Doc:
        spans = []
        for expansion in self._expander.expand(doc.text):
            span = doc.char_span(expansion.start, expansion.end, label="ACRONYM", alignment_mode="expand")
            if span is None or expansion.long_form is None:
                continue
            for field in _FIELDS:
                span._.set(field, getattr(expansion, field))
            spans.append(span)
        doc.spans[SPANS_KEY] = spans
        return doc

    def __getstate__(self) -> tuple[str, dict[str, Any]]:
        """A process of `nlp.pipe(n_process=2)` loads the model again."""
        return self._arguments

    def __setstate__(self, state: tuple[str, dict[str, Any]]) -> None:
        model, options = state
        AcronymComponent.__init__(self, model, **options)


def _acronyms_of(doc: Doc) -> list[Span]:
    return list(doc.spans.get(SPANS_KEY, ()))


@Language.factory("acrowiki", default_config=_DEFAULTS)
def make_component(
    nlp: Language,
    name: str,
    model: str,
    dictionaries: str | Sequence[str],
    weak: str | Sequence[str],
    min_confidence: float | None,
    pin: Any,
    ignore: str | Sequence[str],
    device: str | None,
    language_model: str | None,
) -> AcronymComponent:
    """Make the component. Its settings are the arguments of `Expander`."""
    return AcronymComponent(
        model,
        dictionaries=dictionaries,
        weak=weak,
        min_confidence=min_confidence,
        pin=pin,
        ignore=ignore,
        device=device,
        language_model=language_model,
    )
