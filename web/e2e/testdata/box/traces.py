"""Looks for what an earlier run has left, and leaves the same."""

import datetime
import os
import sys

builtins = sys.modules["builtins"]
print(hasattr(builtins, "trace"), "TRACE" in os.environ, hash("a"), os.urandom(4).hex(), datetime.datetime.now().date())
builtins.trace = sys.modules["trace"] = os.environ["TRACE"] = "here"
