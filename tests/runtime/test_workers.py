"""What a worker process inherits."""

import os
import stat

from acrowiki.runtime.parallel.pool import run_locally
from runs import Recorder


def is_pipe(descriptor):
    return stat.S_ISFIFO(os.fstat(descriptor).st_mode)


def pipe_finder():
    return is_pipe


def test_no_library_finds_the_parents_pipe_as_standard_input():
    """On Windows, importing numpy would wait for the thread that reads it."""
    assert list(run_locally(pipe_finder, [0], 2, Recorder())) == [(0, False)]
