"""Uses what a student may expect of Python."""

import os
import statistics
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum
from fractions import Fraction
from functools import cache

OTHERS = """abc array ast bisect collections contextlib copy csv datetime difflib doctest heapq inspect io itertools
    json logging math operator pathlib pickle pprint queue random re string textwrap tokenize traceback typing
    unittest unittest.mock uuid"""
for name in OTHERS.split():
    __import__(name)


@dataclass
class Point:
    x: int
    y: int


@cache
def depth(n):
    return n and depth(n - 1) + 1


os.system("clear")
print(Point(1, 2), Enum("Way", "UP").UP, statistics.mean([1, 3]), Decimal("0.1") * 3, Fraction(2, 4), "é", depth(300))
