"""The spaCy component "acrowiki". spaCy finds it by an entry point, so nothing else imports spaCy."""

import os
import sys
from collections.abc import Sequence
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span

import acrowiki  # spaCy imports this file for every pipeline, and the package loads its names only on use

SPANS_KEY = "acronyms"
_LABEL = "ACRONYM"
_FIELDS = {"acrowiki_long_form": "long_form", "confidence": "confidence", "source": "source"}
"""Each extension of a span, with the field of the answer that it holds."""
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
        self._process = os.getpid()
        for name in _FIELDS:
            if not Span.has_extension(name):
                Span.set_extension(name, default=None)
        _share_long_form()
        if not Doc.has_extension("abbreviations"):  # scispacy's own, if it is in use, is left to it
            Doc.set_extension("abbreviations", getter=_acronyms_of)

    def __call__(self, doc: Doc) -> Doc:
        if self._process != os.getpid():
            self._load_after_fork()
        _share_long_form()  # scispacy replaces the extension when it is added
        spans = []
        for expansion in self._expander.expand(doc.text):
            span = doc.char_span(expansion.start, expansion.end, label=_LABEL, alignment_mode="expand")
            if span is None or expansion.long_form is None:
                continue
            for name, field in _FIELDS.items():
                span._.set(name, getattr(expansion, field))
            doc.user_data.setdefault(_shared_key(span), expansion.long_form)
            spans.append(span)
        doc.spans[SPANS_KEY] = spans
        return doc

    def _load_after_fork(self) -> None:
        """Load the model again in a process that `nlp.pipe` forked, where no database or GPU of the parent is usable.

        torch would wait for ever for the threads that it started in the parent, so it gets only this one.
        """
        if "torch" in sys.modules:
            sys.modules["torch"].set_num_threads(1)
        model, options = self._arguments
        on_the_cpu: dict[str, Any] = options | {"device": "cpu"}
        self._expander = acrowiki.Expander(model, **on_the_cpu)
        self._process = os.getpid()

    def __getstate__(self) -> tuple[str, dict[str, Any]]:
        """A process that `nlp.pipe` spawns loads the model again."""
        return self._arguments

    def __setstate__(self, state: tuple[str, dict[str, Any]]) -> None:
        model, options = state
        AcronymComponent.__init__(self, model, **options)


def _share_long_form() -> None:
    """Register `Span._.long_form` so that our spans give a string, and scispacy's on the same words give its span."""
    _, _, getter, _ = Span.get_extension("long_form") or (None,) * 4
    if getter is None:
        Span.set_extension("long_form", getter=_get_long_form, setter=_set_long_form, force=True)


def _shared_key(span: Span) -> Any:
    """Give the key under which spaCy stores a plain extension. It does not tell spans of the same words apart."""
    return "._.", "long_form", span.start_char, span.end_char


def _get_long_form(span: Span) -> Any:
    if span.label_ == _LABEL and span._.acrowiki_long_form is not None:
        return span._.acrowiki_long_form
    return span.doc.user_data.get(_shared_key(span))


def _set_long_form(span: Span, long_form: Any) -> None:
    span.doc.user_data[_shared_key(span)] = long_form
    if span.label_ == _LABEL:
        span._.acrowiki_long_form = long_form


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
