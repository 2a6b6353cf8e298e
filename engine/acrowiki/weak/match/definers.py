"""Whether the sentence of a mention defines an acronym as that long form."""

from acrowiki.languages.folding import fold
from acrowiki.languages.read import Language
from acrowiki.occurrences.definitions.brackets import has_brackets
from acrowiki.occurrences.definitions.finder import DefinitionFinder


class DefinitionTest:
    """Looks for "long form (ACRONYM)" and "ACRONYM (long form)", for one pair at a time."""

    def __init__(self, language: Language) -> None:
        self._finder = DefinitionFinder(language.definitions.__getitem__)

    def defines(self, sentence: str, acronym: str, folded_long_form: str) -> bool:
        if not has_brackets(sentence) or acronym.replace(".", "") not in sentence.replace(".", ""):  # as for most
            return False
        return any(
            found.acronym == acronym and fold(found.long_form) == folded_long_form
            for found in self._finder.find(sentence, {acronym: [folded_long_form]}, sought=acronym)
        )
