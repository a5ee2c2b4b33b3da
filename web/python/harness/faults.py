"""The ways in which code can fail to answer. The names of the causes are those of exercises.Cause."""

from typing import NamedTuple

from harness import values


class Place(NamedTuple):
    """A line of a student's file."""

    file: str
    line: int


NOWHERE = Place("", 0)


class Fault(BaseException):
    """Ends a question. It is no Exception, so that `except Exception` lets it through."""

    def __init__(self, cause: str, advice: str = "", place: Place = NOWHERE) -> None:
        super().__init__(advice)
        self.cause = cause
        self.advice = advice
        self.place = place


def missing(advice: str) -> Fault:
    """The code lacks something that the exercise needs."""
    return Fault("missing", advice)


def bad_answer(advice: str) -> Fault:
    """The code has returned a value of the wrong kind."""
    return Fault("answer", advice)


def wrong_result(method: str, result: object, wanted: str) -> Fault:
    advice = f"`{method}` returned `{values.show(result)}`, but it must return {wanted}."
    if result is None:
        advice += " Here it has come to its end without a `return`."
    return bad_answer(advice)


def exception(advice: str) -> Fault:
    """The code has used something of ours in the wrong way."""
    return Fault("exception", advice)
