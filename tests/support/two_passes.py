"""The paper's method, written plainly, to check the fast path: one pass counts and a second collects.

It reads with mwxml, renders every paragraph, and tries every stretch of words. It shares only the
rendering with the engine.
"""

import io
import re
import unicodedata
from collections import Counter

import mwxml

from acrowiki.languages.read import load_language
from acrowiki.sentences.reader import TextReader
from acrowiki.sources.article import Article
from acrowiki.sources.site import read_site

SHAPES = str.maketrans({"’": "'", "\u2010": "-", "\u2011": "-"})
WORD = re.compile(r"[\w\u0300-\u036f]+(?:[-\u2010\u2011][\w\u0300-\u036f]+)*")


def fold(text):
    return unicodedata.normalize("NFC", " ".join(text.casefold().translate(SHAPES).split()))


def sentences(xml, lang):
    reader = TextReader(load_language(lang), read_site(xml, "the dump"))
    for page in mwxml.Dump.from_file(io.BytesIO(xml)):
        newest = max(page, key=lambda revision: revision.timestamp)
        if page.namespace == 0 and not page.redirect:
            outline = reader.outline(Article(newest.text or ""))
            for passage in reader.passages(outline):
                for sentence in reader.sentences(passage, Counter()):
                    yield page.id, newest.id, reader.section(outline, passage), sentence


def mentions(sentence, forms):
    """The folded form, start and end of each. Forms are taken to start and end with a word."""
    words, found = list(WORD.finditer(sentence.text)), []
    for number, first in enumerate(words):
        for last in words[number:]:
            start, end = first.start(), last.end()
            form = fold(sentence.text[start:end])
            if form in forms and not any(a < end and start < b for a, b in sentence.supplied):
                found.append((form, start, end))
    kept = []
    for form, start, end in sorted(found, key=lambda match: (-len(match[0]), match[1])):
        if all(end <= other_start or other_end <= start for _, other_start, other_end in kept):
            kept.append((form, start, end))
    return kept


def weak_data(xml, lang, dictionary, threshold):
    """The count of each folded form, and every row with no cap. The dictionary has no twins."""
    forms = {fold(long_form) for long_forms in dictionary.values() for long_form in long_forms}
    counts = Counter(form for *_, sentence in sentences(xml, lang) for form, _, _ in mentions(sentence, forms))
    rows = []
    for page_id, revision_id, section, sentence in sentences(xml, lang):
        for form, start, end in mentions(sentence, forms):
            rows += [
                {
                    "acronym": acronym,
                    "long_form": long_form,
                    "sentence": sentence.text[:start] + acronym + sentence.text[end:],
                    "start": start,
                    "original": sentence.text,
                    "surface": sentence.text[start:end],
                    "page_id": page_id,
                    "revision_id": revision_id,
                    "section": section,
                }
                for acronym, long_forms in dictionary.items()
                for long_form in long_forms
                if counts[form] < threshold and fold(long_form) == form
            ]
    return counts, rows
