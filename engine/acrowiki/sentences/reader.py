"""One way to read an article, whether it is wikitext or plain."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from acrowiki.documents.plain import read_plain
from acrowiki.languages.folding import plain_spaces
from acrowiki.languages.read import Language
from acrowiki.languages.sentence_splitter import Splitter
from acrowiki.languages.words import WORD
from acrowiki.sentences.plain import outline_blocks, plain_sentences
from acrowiki.sources.article import Article
from acrowiki.sources.site import Site
from acrowiki.wikitext.marks import BETWEEN, SLOT
from acrowiki.wikitext.outline import Outline, Outliner
from acrowiki.wikitext.passages import PassageCutter
from acrowiki.wikitext.projection import project_text, project_wikitext
from acrowiki.wikitext.render import Sentence, render_heading, render_sentences, render_text

MAX_HEADING = 1000
"""A heading is rendered and stored with each sentence under it, so a longer one is left out."""

_FILE, _CATEGORY = 6, 14
_PLAIN_HEADING = re.compile(rf" ?{WORD.pattern}(?:[ '’-]{WORD.pattern})* ?")


class Passage(NamedTuple):
    paragraph: int
    number: int
    """Within its paragraph."""
    text: str


class TextReader:
    """Reads the wikitext of one site or, with none, plain text."""

    def __init__(self, language: Language, site: Site | None) -> None:
        self._splitter, self._cutter = Splitter(language), PassageCutter(language)
        self.has_links, self._outliner = site is not None, None
        marks = "|".join(map(re.escape, language.wiki["language_marks"]))
        self._language_mark = re.compile(rf"\((?<!\S\()(?:{marks})\)") if marks else None
        if site:
            names = dict(site.namespaces)
            files, categories = ([names[key]] if key in names else [] for key in (_FILE, _CATEGORY))
            self._outliner = Outliner(language, files, categories)

    def outline(self, article: Article) -> Outline:
        """Raises BadPage for a page past a limit."""
        if self._outliner:
            outline = self._outliner.outline(article.text)
        else:
            outline = outline_blocks(article.blocks or read_plain(article.text))
        if self._language_mark and len(parts := self._language_mark.split(outline.text)) > 1:
            return outline._replace(text="".join(part.rstrip(" \u00a0\u202f") for part in parts))
        return outline

    def project(self, texts: Iterable[str]) -> bytes:
        """The projection of the texts of outlines or passages: one line for each paragraph or passage."""
        return project_wikitext(texts) if self._outliner else project_text(BETWEEN.join(texts))

    def passages(self, outline: Outline, paragraphs: Iterable[int] | None = None) -> list[Passage]:
        """The passages of these paragraphs, or of all."""
        texts = outline.text.split(BETWEEN)
        return [
            Passage(paragraph, number, text)
            for paragraph in (range(len(outline.headings)) if paragraphs is None else paragraphs)
            for number, text in enumerate(self.cut(texts[paragraph]))
        ]

    def cut(self, paragraph: str) -> list[str]:
        """The texts of its passages."""
        return self._cutter.cut(paragraph)

    def sentences(self, passage: Passage, unknown_templates: Counter[str]) -> list[Sentence]:
        if self._outliner:
            return render_sentences(passage.text, self._splitter, self._outliner.hidden_link, unknown_templates)
        return plain_sentences(passage.text, self._splitter)

    def text(self, passage: Passage) -> str:
        return render_text(passage.text, self._outliner.hidden_link) if self._outliner else plain_spaces(passage.text)

    def section(self, outline: Outline, passage: Passage) -> str | None:
        heading = outline.headings[passage.paragraph]
        if not heading or len(heading) > MAX_HEADING:
            return None
        if not self._outliner:
            return heading
        if _PLAIN_HEADING.fullmatch(heading):
            return heading.strip()
        if sum(len(outline.calls[int(number)]) for number in heading.split(SLOT)[1::2]) > MAX_HEADING:
            return None
        return render_heading(self._outliner.resolve(heading, outline.calls), self._outliner.hidden_link)
