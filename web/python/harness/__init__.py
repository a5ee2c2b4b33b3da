"""Answers the checker's questions by running a student's code.

It runs in the student's own interpreter, so it knows no rule and no right answer, and the checker trusts none of it.
"""

from harness.session import Session

answer = Session().answer
"""Takes one line of the protocol, and returns the reply."""
