"""The name under which a scan is saved, so that work done in another way is never mixed in."""

from collections.abc import Sequence

from acrowiki.runtime.code_stamp import code_stamp
from acrowiki.sources.inputs import Input
from acrowiki.weak.scan.records import Job
from acrowiki.weak.scan.sample import digest

SCAN_MODULES = ("acrowiki.weak.scan.run", "acrowiki.runtime.parallel.worker")
"""Where a scan starts, in the parent and in a worker. An edit to these, or to anything that they import, costs the
saved scan. So they import nothing that downloads, reads dictionaries, ranks rows or writes shards."""


def scan_key(job: Job, inputs: Sequence[Input]) -> str:
    """A hash of all that decides the saved mentions, the scan's own code included. N_s and the seed do not."""
    settings = job.settings
    return digest(
        [(entry.fingerprint, entry.title) for entry in inputs],
        [sorted(dictionary.items()) for dictionary in job.dictionaries],
        job.language.fingerprint,
        (settings.lang, settings.max_occurrences, settings.recipe, settings.rules, job.prefilter),
        code_stamp(*SCAN_MODULES),
    ).hex()
