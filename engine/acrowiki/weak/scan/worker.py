"""What a worker does with one piece: count the mentions of each form, and keep the usable ones."""

import zlib
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, partial

from acrowiki.occurrences.definitions.counts import file_of
from acrowiki.sentences.batches import outlined_batches
from acrowiki.sentences.reader import Passage, TextReader
from acrowiki.sources.article import Article
from acrowiki.sources.formats import read_piece
from acrowiki.sources.pieces import Piece
from acrowiki.sources.source import SourceFile
from acrowiki.weak.match.definers import DefinitionTest
from acrowiki.weak.match.index import Index
from acrowiki.weak.match.matcher import Matcher, Mention
from acrowiki.weak.match.picker import Pick, pick_passages
from acrowiki.weak.match.prefilter import Prefilter
from acrowiki.weak.rules.drops import OVER_CAP, SWAP_OFF
from acrowiki.weak.rules.labelling import RULES, SWAP
from acrowiki.weak.rules.recipes import RECIPES
from acrowiki.weak.rules.swap import MarkedSentence
from acrowiki.weak.rules.uses import KnownPairs, Use, UseFinder
from acrowiki.weak.scan.documents import DocumentInspector
from acrowiki.weak.scan.excerpts import MENTIONS_IN_AN_EXCERPT, ExcerptMaker, excerpt_key
from acrowiki.weak.scan.frequent import SampleBounds, SampledCount
from acrowiki.weak.scan.occurrences import Occurrence, OpenArticle, Waiting
from acrowiki.weak.scan.overlap import list_pages, page_name
from acrowiki.weak.scan.records import ARTICLES, DEFINING_ARTICLES, USES, Findings, Job, ScanProgress, Task
from acrowiki.weak.scan.reserve import place_of, shrink
from acrowiki.weak.scan.sample import UsableMention

_TEMPLATES_REPORTED = 300
_EARLY_KEYS = b"\x10"
"""One article in 16 has a key below this. Only those are searched for a retired form whose sample ends below it."""


class Scanner:
    """Scans pieces. A worker builds one, and calls it with each of its tasks."""

    def __init__(self, job: Job) -> None:
        self._job = job
        self._index = Index(job.dictionaries)
        self._matcher = Matcher(self._index)
        self._prefilter = Prefilter(self._index.folded, self._is_sought_everywhere) if job.prefilter else None
        self._row_maker = RECIPES[job.settings.recipe].row_maker(job.language, self._index)
        self._definition_test = DefinitionTest(job.language)
        self._use_finders = self._build_use_finders()
        self._reader = lru_cache(maxsize=8)(partial(TextReader, job.language))
        self._excerpt_maker = ExcerptMaker()
        self._threshold = job.settings.max_occurrences or float("inf")
        self._reserve_size = job.reserve_size
        self._counts = array("q")
        self._last_places: dict[int, bytes] = {}
        self._may_retire = job.settings.max_occurrences is not None
        self._bounds = SampleBounds()
        self._in_hand: OpenArticle
        """The article whose uses are being found."""

    def _build_use_finders(self) -> dict[str, UseFinder]:
        settings = self._job.settings
        if not settings.labels_uses:
            return {}
        pairs = KnownPairs(self._index, lambda form: self._is_sought(form, self._in_hand))
        return {
            name: rule.use_finder(pairs, self._job.language)
            for name, rule in RULES.items()
            if name in settings.rules and rule.use_finder
        }

    @cached_property
    def _inspector(self) -> DocumentInspector:
        return DocumentInspector(self._job, self._index)

    def _is_live(self, form: int) -> bool:
        return self._counts[form] < self._threshold

    def _is_sought(self, form: int, opened: OpenArticle) -> bool:
        return self._counts[form] < self._threshold or self._bounds.admits(form, opened.key)

    def _is_sought_everywhere(self, form: int) -> bool:
        return self._counts[form] < self._threshold or self._bounds.admits(form, _EARLY_KEYS)

    def _is_sampled(self, entry: int, article: bytes) -> bool:
        """Whether the article can enter the sample of the entry's form."""
        form = self._index.form_of(entry)
        return self._may_retire and form is not None and self._bounds.admits(form, article)

    def __call__(self, task: Task) -> Findings:
        self._start_from(task.progress)
        source = task.piece.source
        reader = self._reader(source.site)
        found = Findings()
        for outlined in outlined_batches(self._articles(task.piece, found), reader, source.label, found.tally):
            batch = [OpenArticle(article, source.site, reader, outline) for article, outline in outlined]
            self._scan_batch(batch, source, found)
        self._trim(found)
        return found

    def _articles(self, piece: Piece, found: Findings) -> Iterator[Article]:
        pages = []
        for article in read_piece(piece, found.tally):
            if self._job.list_pages and (name := page_name(article)):
                pages.append(name)
            yield article
        if pages:
            found.pages = list_pages(pages, from_dump=piece.source.site is not None)

    def _scan_batch(self, batch: Sequence[OpenArticle], source: SourceFile, found: Findings) -> None:
        for opened in batch:
            if opened.article.is_document:
                self._inspect_document(opened, file_of(opened.article, source.label), found)
        self._pick(batch, self._reader(source.site))
        for opened in batch:
            for passage, _ in opened.picks:
                opened.sentences[passage] = opened.reader.sentences(passage, found.tally.unknown_templates)
        mentions = [mention for opened in batch if opened.picks for mention in self._mentions(opened)]
        self._add_mentions(mentions, found)
        for opened in batch:
            self._add_uses(opened, found)
            if opened.waiting:
                self._add_waiting(opened, found)
            if opened.counted:
                found.totals.update(opened.counted)
                self._add_to_samples(opened, found)

    def _add_to_samples(self, opened: OpenArticle, found: Findings) -> None:
        if not self._may_retire:
            return
        for entry, name in opened.counted:
            form = self._index.form_of(entry)
            if form is not None and self._bounds.admits(form, opened.key):
                self._bounds.add(form, opened.key)
                found.sampled.append(SampledCount(form, opened.key, entry, name))

    def _pick(self, batch: Sequence[OpenArticle], reader: TextReader) -> None:
        if not self._prefilter:
            for opened in batch:
                opened.picks = [Pick(passage, None) for passage in reader.passages(opened.outline)]
        elif self._bounds.lowest >= _EARLY_KEYS:  # the prefilter has retired no form
            self._pick_with(self._prefilter, batch, reader, only_live=False)
        else:
            with_text = [opened for opened in batch if opened.outline.text]
            early = [opened for opened in with_text if opened.key < _EARLY_KEYS]
            late = [opened for opened in with_text if opened.key >= _EARLY_KEYS]
            self._pick_with(self._prefilter, early, reader, only_live=False)
            self._pick_with(self._prefilter, late, reader, only_live=True)

    def _pick_with(
        self, prefilter: Prefilter, articles: Sequence[OpenArticle], reader: TextReader, only_live: bool
    ) -> None:
        def is_sought(form: int, number: int) -> bool:
            return self._is_sought(form, articles[number])

        outlines = [opened.outline for opened in articles]
        for number, picks in pick_passages(outlines, reader, prefilter, is_sought, only_live).items():
            articles[number].picks = picks

    def _start_from(self, progress: ScanProgress) -> None:
        self._last_places = dict(progress.last_places)
        self._bounds.start_piece(progress.last_keys)
        self._counts = array("q", [0]) * len(self._index.folded)
        for form, count in zip(array("i", progress.forms), array("q", progress.counts), strict=True):
            self._counts[form] = count

    def _trim(self, found: Findings) -> None:
        """Leave out what the parent would throw away: what no retired form's sample admits, and rare templates."""
        for entry in list(found.usable):
            form = self._index.form_of(entry)
            if form is not None and not self._is_live(form):
                mentions = found.usable[entry]
                found.usable[entry] = [usable for usable in mentions if self._bounds.admits(form, usable.article)]
        found.sampled = [count for count in found.sampled if self._bounds.admits(count.form, count.article)]
        referred = {usable.excerpt for kept in found.usable.values() for usable in kept}
        found.excerpts = {key: excerpt for key, excerpt in found.excerpts.items() if key in referred}
        commonest = found.tally.unknown_templates.most_common(_TEMPLATES_REPORTED)
        found.tally.unknown_templates = Counter(dict(commonest))

    def _inspect_document(self, opened: OpenArticle, file: str, found: Findings) -> None:
        facts = self._inspector.inspect(opened.article, opened.outline, opened.reader)
        for entry in facts.defined_entries:
            opened.counted |= {(entry, ARTICLES), (entry, DEFINING_ARTICLES)}
        found.unlisted.add_article(facts.unlisted, file)
        found.acronym_uses.update(facts.uses)
        found.acronym_articles.update(facts.uses.keys())

    def _mentions(self, opened: OpenArticle) -> Iterator[tuple[Mention, Occurrence]]:
        for passage, forms in opened.picks:
            for number, sentence in enumerate(opened.sentences[passage]):
                for mention in self._matcher.mentions(sentence, forms):
                    surface = sentence.text[mention.start : mention.end]
                    yield mention, Occurrence(opened, passage, number, sentence, mention.start, surface, SWAP)

    def _add_uses(self, opened: OpenArticle, found: Findings) -> None:
        for rule, use in self._uses(opened):
            acronym = self._index.entry(use.entry).acronym
            occurrence = Occurrence(opened, use.passage, use.number, use.sentence, use.start, acronym, rule)
            found.totals[use.entry, USES] += 1
            row = self._row_maker.from_use(use.sentence, use.start, use.entry)
            self._keep_or_drop(use.entry, row, occurrence, found)

    def _uses(self, opened: OpenArticle) -> list[tuple[str, Use]]:
        """Each with its rule. A sentence gives an entry one use: the first that is found."""
        self._in_hand = opened
        first: dict[tuple[int, Passage, int], tuple[str, Use]] = {}
        for rule, finder in self._use_finders.items():
            for use in finder.uses(opened.outline, opened.reader, opened.picks):
                first.setdefault((use.entry, use.passage, use.number), (rule, use))
        return list(first.values())

    def _add_mentions(self, mentions: Iterable[tuple[Mention, Occurrence]], found: Findings) -> None:
        """Each step is taken for all of them in turn, which keeps its tables in the processor's cache."""
        labelled = list(self._count_and_label(mentions, found))
        for mention, occurrence, entry in labelled:
            self._count_article(mention, occurrence, entry)
        if SWAP not in self._job.settings.rules:
            found.drops.update((entry, SWAP_OFF) for *_, entry in labelled)
            return
        make_row = self._row_maker.from_mention
        rows = [make_row(occurrence.sentence, mention, entry) for mention, occurrence, entry in labelled]
        for (_, occurrence, entry), row in zip(labelled, rows, strict=True):
            self._keep_or_drop(entry, row, occurrence, found)

    def _count_and_label(
        self, mentions: Iterable[tuple[Mention, Occurrence]], found: Findings
    ) -> Iterator[tuple[Mention, Occurrence, int]]:
        """A mention that is sought gives a row for each acronym that lists its form, labelled with the nearest twin."""
        for mention, occurrence in mentions:
            if self._is_sought(mention.form, occurrence.opened):
                self._counts[mention.form] += 1
                found.counts[mention.form] += 1
                for acronym in self._index.spellings(mention.form):
                    yield mention, occurrence, self._index.nearest_entry(mention.form, acronym, occurrence.surface)

    def _count_article(self, mention: Mention, occurrence: Occurrence, entry: int) -> None:
        """Note that the article mentions the entry, and whether it defines it."""
        counted = occurrence.opened.counted
        counted.add((entry, ARTICLES))
        if (entry, DEFINING_ARTICLES) not in counted:
            acronym = self._index.entry(entry).acronym
            if self._definition_test.defines(occurrence.sentence.text, acronym, self._index.folded[mention.form]):
                counted.add((entry, DEFINING_ARTICLES))

    def _keep_or_drop(self, entry: int, row: MarkedSentence | str, occurrence: Occurrence, found: Findings) -> None:
        """`row` is what the recipe made, or its reason for making none."""
        if isinstance(row, str):
            found.drops[entry, row] += 1
            return
        opened = occurrence.opened
        wording = self._row_maker.wording(row, opened.article.own_title) or occurrence.key()
        misses_reserve = entry in self._last_places and place_of(wording) > self._last_places[entry]
        if misses_reserve and not self._is_sampled(entry, opened.key):
            found.drops[entry, OVER_CAP] += 1
            return
        columns = occurrence.columns(row).pack()
        surroundings = opened.surroundings(occurrence.passage, occurrence.number)
        opened.waiting.append(Waiting(entry, occurrence.key(), wording, columns, surroundings))
        if len(opened.waiting) == MENTIONS_IN_AN_EXCERPT:
            self._add_waiting(opened, found)

    def _add_waiting(self, opened: OpenArticle, found: Findings) -> None:
        excerpt = self._excerpt_maker.make([waiting.surroundings for waiting in opened.waiting])
        key = excerpt_key(excerpt)
        found.excerpts[key] = excerpt
        for place, (entry, origin, wording, row, surroundings) in enumerate(opened.waiting):
            checksum = zlib.crc32(surroundings)
            usable = UsableMention(
                origin, wording, opened.key, copies=1, row=row, excerpt=key, place=place, checksum=checksum
            )
            found.usable[entry].append(usable)
            if self._reserve_size and len(found.usable[entry]) > 2 * self._reserve_size:
                self._shrink_to_reserve(entry, self._reserve_size, found)
        opened.waiting.clear()

    def _shrink_to_reserve(self, entry: int, size: int, found: Findings) -> None:
        found.usable[entry], left_out, last_place = shrink(found.usable[entry], size, self._may_retire)
        found.drops[entry, OVER_CAP] += left_out
        if last_place:
            self._last_places[entry] = last_place
