"""Speaks the protocol on standard input and output."""

import os
import sys

from harness import answer

requests = sys.stdin.buffer
replies = os.fdopen(os.dup(1), "w", encoding="ascii")
os.dup2(2, 1)  # so that nothing else gets in between the replies

for request in requests:
    print(answer(request.decode()), file=replies, flush=True)
