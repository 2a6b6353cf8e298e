"""Cutting a paragraph's wikitext where a sentence certainly ends, so that less of it has to be rendered.

A passage is one sentence or a few. Nothing is cut inside a link, a quotation or a parenthesis, or after
markup that was left open.
"""

import re
from collections.abc import Iterator

from acrowiki.languages.read import Language
from acrowiki.languages.sentence_splitter import LONGEST_ABBREVIATION, can_doubt
from acrowiki.wikitext.marks import ANY_HOLE, BREAK, JOINT

_PADDING = f" \t{JOINT}"
_SENTENCE_ENDS = tuple(f'.!?…:»«”“"{BREAK}')
_PLAIN_ENDING = "[a-zà-öø-ÿ0-9]{4}"
_LONG_ENDING = f"[a-zà-öø-ÿ]{{{LONGEST_ABBREVIATION + 1}}}"
"""For a language in which a number or a short word may leave the splitter in doubt."""
_QUOTED = r"""«[^»]*+»?|»(?=[\w\[])(?<!\S»)[^«]*+«?|»|„[^“”]*+[“”]?|“[^”]*+|"[^"]*+"?"""
_ENCLOSED = rf"\[[^\]]*+|{_QUOTED}|\((?>(?:[^()]++|\([^()]*+\)?)*)|\{{.*"


class PassageCutter:
    def __init__(self, language: Language) -> None:
        lists = language.sentences
        words = lists["titles"] + lists["abbreviations"] + lists["numbered"]
        ending = _LONG_ENDING if can_doubt(language) else _PLAIN_ENDING
        short = [re.escape(word) for word in words if re.search(f"{ending}$", word)]
        # The full stop follows an ordinary word, with at most the end of a link and two refs between.
        after_a_word = "|".join(
            rf"(?<={ending}{between}\.)" + "".join(rf"(?<!\b{word}{between}\.)" for word in short)
            for link in ("", r"\]\]")
            for between in (link, link + JOINT, link + JOINT * 3)
        )
        end = rf"(?={JOINT}*+ \[{{0,2}}[A-ZÀ-Ý])(?:{after_a_word})"
        self._passage = re.compile(rf"""(?=.)(?>(?:[^.\[«»„“"({{]++|{_ENCLOSED}|\.(?!{end}))*)\.?""", re.DOTALL)

    def cut(self, paragraph: str) -> list[str]:
        return [passage for block in _blocks(paragraph) for passage in self._passage.findall(block)]


def _blocks(paragraph: str) -> Iterator[str]:
    """The parts between which a reader sees a break. Between sentences, a line that shows nothing is one,
    and so is an unknown template on a line of its own: that is a box or a banner."""
    if "\n" in paragraph:
        lines: list[str] = []
        in_sentence = False
        for line in paragraph.split("\n"):
            if not in_sentence and not ANY_HOLE.sub("", line).strip(_PADDING):
                line = BREAK
            in_sentence = not line.rstrip(_PADDING).endswith(_SENTENCE_ENDS)
            lines.append(line)
        paragraph = f"\n{JOINT}".join(lines)
    return (block for block in paragraph.split(BREAK) if block.strip(_PADDING + "\n"))
