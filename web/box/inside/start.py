"""Runs once, before the snapshot from which every box begins."""

import gc
import os
import sys
from functools import partial

from harness.session import Session

NEXT_QUESTION = 3

# These are built in, but their other halves are JavaScript. Calling that would end the box, with no word of why.
sys.modules.update(dict.fromkeys(["_pyodide_core", "_ctypes"]))  # type: ignore[arg-type]

session = Session()
session.before_question = partial(os.write, NEXT_QUESTION, b".")


def answer(request: bytes) -> bytes:
    return session.answer(request.decode(errors="replace")).encode()


gc.freeze()  # so that the collector has only the student's objects to look through
