"""A student's files, and what the questions have made of them."""

import ast
import builtins
import random
import sys
from collections.abc import Callable
from types import CodeType, ModuleType
from typing import Any

from harness import faults, steps


class Student:
    def __init__(self, main: str, files: dict[str, str]) -> None:
        self.main = main
        self.files = files
        self.compiled: dict[str, CodeType] = {}
        self.builtins: dict[str, Any] = dict(vars(builtins))
        self.module = ModuleType("")
        self.kept: dict[object, Any] = {}
        """What one question leaves for the next, such as the game in play."""

    def load(self) -> None:
        self.module = self.fresh_module()

    def fresh_module(self) -> ModuleType:
        """Runs the main file again, so that nothing is left of earlier questions."""
        random.seed(0)
        tree = ast.parse(self.files[self.main], self.main)
        steps.add_steps(tree)
        module = ModuleType(self.main.removesuffix(".py"))
        vars(module)["__builtins__"] = self.builtins
        sys.modules[module.__name__] = module
        exec(compile(tree, self.main, "exec"), vars(module))
        return module

    def find(self, name: str, what: str, module: ModuleType | None = None) -> Callable[..., Any]:
        """Returns a class or function that the exercise needs. `what` is "class" or "function"."""
        found = getattr(module or self.module, name, None)
        if not callable(found):
            raise faults.missing(f"Your file needs a {what} called `{name}`.")
        return found

    def call(self, owner: object, name: str, *arguments: object) -> Any:
        """Calls a method that the exercise needs, and says plainly if it is missing or takes other arguments."""
        method = getattr(owner, name, None)
        if not callable(method):
            raise faults.missing(f"Your class `{type(owner).__name__}` needs a method called `{name}`.")
        return method(*arguments)
