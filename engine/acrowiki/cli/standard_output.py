"""Standard output whose failure, such as a full disk, is an error like any other, whichever command prints."""

import io
import sys
from typing import Any

import click

from acrowiki.io.files import unwritable


class _Descriptor(io.FileIO):
    _has_failed = False

    def write(self, content: Any) -> int:
        if self._has_failed:  # Python flushes once more as it exits, and would report the failure again
            return len(content)
        try:
            return super().write(content)
        except BrokenPipeError:  # the reader has had enough, as `head` does, and click ends quietly
            raise
        except OSError as error:
            self._has_failed = True
            raise click.ClickException(str(unwritable("Standard output", error))) from None


def set_up_streams() -> None:
    """Both streams become UTF-8. A terminal keeps its own stream, which on Windows is no plain file."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    stream = sys.stdout
    if isinstance(stream, io.TextIOWrapper) and stream is sys.__stdout__ and not stream.isatty():
        buffer = io.BufferedWriter(_Descriptor(stream.fileno(), "w", closefd=False))
        sys.stdout = io.TextIOWrapper(buffer, stream.encoding, stream.errors, line_buffering=stream.write_through)
