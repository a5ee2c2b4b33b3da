"""Speaks the protocol on standard input and output."""

import os
import sys

from harness import answer

MOST_MEMORY = 512 << 20
"""Twice the box's, where a pointer is half as large."""

if sys.platform == "linux":
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))

replies = os.fdopen(os.dup(1), "w", encoding="ascii")
os.dup2(2, 1)  # so that nothing else gets in between the replies

for request in sys.stdin.buffer:
    print(answer(request.decode()), file=replies, flush=True)
