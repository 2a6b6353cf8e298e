"""An article, and the tally of what else a source held."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from acrowiki.documents.blocks import Block
from acrowiki.monitor import Monitor

MAX_PAGE = 2 * 1024 * 1024
"""Characters in one page. It is MediaWiki's own limit."""
_BAD_PAGES_NAMED = 100
_BAD_PAGES_SHOWN = 5


@dataclass(frozen=True)
class Article:
    """One page of a wiki, or one document."""

    text: str
    page_id: int | None = None
    revision_id: int | None = None
    title: str | None = None
    url: str | None = None
    """From a data file. That of a page in a dump comes from its `Site`."""
    is_document: bool = False
    """Whether it is a file of its own. Its title is then the file's path."""
    blocks: Sequence[Block] | None = None
    """For a document with markup. `text` is their words."""
    redirects_to: str | None = None
    """Only for a redirect, which has no text, and is read only from a piece that `keeps_redirects`."""

    @property
    def own_title(self) -> str | None:
        """Nothing that decides a row may depend on a file's name."""
        return None if self.is_document else self.title


@dataclass
class Tally:
    """The counts of the pages that were read, and of what went wrong in them."""

    pages: Counter[str] = field(default_factory=Counter)
    """By kind: articles, redirects, other_namespaces, empty, bad."""
    bad_pages: list[dict[str, object]] = field(default_factory=list)
    unknown_templates: Counter[str] = field(default_factory=Counter)
    bad_files: dict[str, str] = field(default_factory=dict)
    """For each, a message with its name, the cause and the next step."""

    def skip(self, source: str, page_id: int | None, title: str | None, cause: str) -> None:
        self.pages["bad"] += 1
        if len(self.bad_pages) < _BAD_PAGES_NAMED:
            self.bad_pages.append({"source": source, "page_id": page_id, "title": title, "cause": cause})

    def admits(self, text: str, source: str, page_id: int | None, title: str | None) -> bool:
        """Count a page by its text, and tell whether it is an article that can be read."""
        if not text or text.isspace():
            self.pages["empty"] += 1
            return False
        if len(text) > MAX_PAGE:
            self.skip(source, page_id, title, f"it is over {MAX_PAGE:,} characters")
            return False
        self.pages["articles"] += 1
        return True

    def add(self, other: "Tally") -> None:
        self.pages.update(other.pages)
        self.unknown_templates.update(other.unknown_templates)
        for label, message in other.bad_files.items():
            self.bad_files.setdefault(label, message)
        self.bad_pages += other.bad_pages[: _BAD_PAGES_NAMED - len(self.bad_pages)]

    def warn(self, monitor: Monitor) -> None:
        """Name all that was skipped."""
        if self.bad_files:
            named = "".join(f"\n  {message}" for message in sorted(self.bad_files.values()))
            monitor.warning(f"Could not read {len(self.bad_files):,} of the files, or only in part:{named}")
        if self.bad_pages:
            named = "".join(
                f"\n  {page['source']}, page {page['page_id'] or 'with no id'} ({page['title']}): {page['cause']}"
                for page in self.bad_pages[:_BAD_PAGES_SHOWN]
            )
            monitor.warning(f"Skipped {self.pages['bad']:,} bad page{'s' if self.pages['bad'] > 1 else ''}:{named}")


def as_id(value: object) -> int | None:
    """An id that fits a shard's column, from a number or its digits."""
    digits = str(value).strip().removesuffix(".0")  # pandas saves a column with gaps as floats
    if digits.isascii() and digits.isdigit() and len(digits) <= 18:
        return int(digits)
    return None
