"""Speaks the protocol on the checker's two pipes, or without those on standard input and output."""

import os
import sys

from harness import answer

MOST_MEMORY = 512 << 20
"""Twice the box's, where a pointer is half as large."""

if sys.platform == "linux":
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))

with (
    open(os.environ.get("ROBOTWORLD_QUESTIONS", 0), "rb") as requests,
    open(os.environ.get("ROBOTWORLD_ANSWERS") or os.dup(1), "w", encoding="ascii") as replies,
):
    os.dup2(2, 1)  # so that nothing else gets in between the replies
    for request in requests:
        print(answer(request.decode()), file=replies, flush=True)
