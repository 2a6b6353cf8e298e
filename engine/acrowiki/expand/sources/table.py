"""The sources of an answer, in the order in which they are asked. A key is the `source` of `expand --json`."""

from acrowiki.expand.sources.base import AnswerSource
from acrowiki.expand.sources.dictionary import DictionarySource
from acrowiki.expand.sources.document import DocumentSource
from acrowiki.expand.sources.model import ModelSource
from acrowiki.expand.sources.pin import PinSource

ANSWER_SOURCES: dict[str, type[AnswerSource]] = {
    "document": DocumentSource,
    "pin": PinSource,
    "dictionary": DictionarySource,
    "model": ModelSource,
}
