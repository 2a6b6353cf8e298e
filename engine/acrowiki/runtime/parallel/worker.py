"""A worker process: pickled messages arrive on standard input, and answers leave on standard output.

The first message builds the function that every later one is given to. The worker ends as soon as
its input closes, so none outlives a parent that was killed.
"""

import gc
import os
import pickle
import queue
import signal
import threading
import traceback
from collections.abc import Callable
from functools import cache
from typing import Any, BinaryIO

from acrowiki.errors import AcrowikiError
from acrowiki.runtime.garbage_collection import with_rare_collections


def outcome_of(work: Callable[[], Any]) -> tuple[Any, Exception | None]:
    """Do some work, and give its result or its error in a form that can be pickled."""
    try:
        return work(), None
    except AcrowikiError as error:
        return None, error
    except Exception:
        return None, RuntimeError(f"A worker failed:\n{traceback.format_exc()}")


def _listen(requests: BinaryIO, inbox: "queue.SimpleQueue[bytes]") -> None:
    try:
        while True:
            inbox.put(pickle.load(requests))
    finally:
        os._exit(0)


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the parent's two pipes out of the reach of libraries."""
    requests = os.fdopen(os.dup(0), "rb")
    answers = os.fdopen(os.dup(1), "wb")
    # On Windows, loading numpy examines standard input, and waits for as long as a thread is reading that pipe.
    nothing = os.open(os.devnull, os.O_RDONLY)
    os.dup2(nothing, 0)
    os.close(nothing)
    os.dup2(2, 1)  # a stray print must not damage an answer
    return requests, answers


@with_rare_collections()
def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent decides what Ctrl-C means
    requests, answers = _take_pipes()
    inbox: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(requests, inbox), daemon=True).start()
    setup = inbox.get()

    @cache
    def built() -> Any:
        function = pickle.loads(setup)()
        gc.freeze()  # what was just built stays, so collections need not walk it
        return function

    while True:
        answer = outcome_of(lambda: built()(pickle.loads(inbox.get())))
        try:
            pickle.dump(answer, answers, pickle.HIGHEST_PROTOCOL)
            answers.flush()
        except OSError:
            os._exit(0)
        del answer
