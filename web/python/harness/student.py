"""A student's files, and what the questions have made of them."""

import builtins
import io
import random
import sys
import zlib
from collections.abc import Callable
from contextlib import redirect_stdout
from types import ModuleType
from typing import Any

from harness import faults, source, standins
from harness.faults import NOWHERE, Place

SKIPPED = "(The if __name__ block on line {line} does not run in the workshop.)\n"


class Student:
    def __init__(self, main: str, files: dict[str, str]) -> None:
        self.main = main
        self.files = files
        self.imported = {"time": standins.time_module(), "builtins": standins.builtins_module(self.import_module)}
        self.builtins = vars(self.imported["builtins"])
        self.module = ModuleType("")
        self.kept: dict[object, Any] = {}
        """What one question leaves for the next, such as the game in play."""
        self.last_called: object = None
        """The function to blame for an answer of the wrong kind."""

    def load(self) -> None:
        random.seed(0)
        self.module = self.run_file(self.main)
        if line := self.source(self.main).guard_line:
            sys.stdout.write(SKIPPED.format(line=line))

    def taking_turns(self, class_name: str, number: int, is_first: bool, position: str) -> object:
        """Returns one of many objects that are asked in turn. It has its own copy of the code, and its own chance."""
        key = (class_name, number)
        if is_first:
            self.kept[key] = self.find(class_name, "class", self.fresh_module())(), 0
        instance, turn = self.kept[key]
        self.kept[key] = instance, turn + 1
        random.seed(zlib.crc32(f"{turn} {position}".encode()))
        return instance

    def fresh_module(self) -> ModuleType:
        """Runs the main file again, so that nothing is left of earlier questions. It has been seen to print before."""
        tracer = sys.gettrace()
        sys.settrace(None)
        try:
            with redirect_stdout(io.StringIO()):
                random.seed(0)
                return self.run_file(self.main)
        finally:
            sys.settrace(tracer)

    def run_file(self, name: str) -> ModuleType:
        module = ModuleType(name.removesuffix(".py"))
        vars(module)["__builtins__"] = self.builtins
        sys.modules[module.__name__] = module  # dataclasses look for it there
        self.imported[module.__name__] = module
        exec(self.source(name).code, vars(module))
        return module

    def source(self, name: str) -> source.Source:
        return source.read(name, self.files[name])

    def import_module(self, name: str, *arguments: Any, **keywords: Any) -> ModuleType:
        if name in self.imported:
            return self.imported[name]
        if name + ".py" in self.files:
            return self.run_file(name + ".py")
        if name.partition(".")[0] == "harness":
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)
        return builtins.__import__(name, *arguments, **keywords)

    def unload(self) -> None:
        for name in self.files:
            sys.modules.pop(name.removesuffix(".py"), None)

    def find(self, name: str, what: str, module: ModuleType | None = None) -> Callable[..., Any]:
        """Returns a class or function that the exercise needs. `what` is "class" or "function"."""
        found: object = getattr(module or self.module, name, None)
        if not callable(found):
            raise self.lacks(name, f"Your file needs a {what} called `{name}`.")
        self.last_called = found
        return found

    def call(self, owner: object, name: str, *arguments: object) -> Any:
        """Calls a method that the exercise needs, and says plainly if it is missing."""
        method = getattr(owner, name, None)
        if callable(method):
            self.last_called = method
            return method(*arguments)
        kind = type(owner).__name__
        if name in getattr(owner, "__dict__", ()):
            advice = f"`self.{name} = …` hides the method `{name}()`. Give that variable another name."
            line = self.source(self.main).assignments.get(f"{kind}.{name}")
            raise faults.Fault("missing", advice, Place(self.main, line) if line else self.place_of(f"{kind}.{name}"))
        if isinstance(getattr(type(owner), name, None), property):
            advice = f"The check calls `{name}()` with brackets, so take `@property` away from it."
            raise faults.Fault("missing", advice, self.place_of(f"{kind}.{name}"))
        raise self.lacks(f"{kind}.{name}", f"Your class `{kind}` needs a method called `{name}`.")

    def lacks(self, wanted: str, advice: str) -> faults.Fault:
        """Points to a definition that was probably meant, if there is one."""
        owner, _, name = wanted.rpartition(".")
        for defined, line in self.source(self.main).definitions.items():
            its_owner, _, its_name = defined.rpartition(".")
            if its_name.lower() != name.lower() or defined == wanted:
                continue
            if its_name != name:
                advice += f" Line {line} has `{its_name}`, but capital letters matter."
            elif its_owner:
                advice += f" The one on line {line} is inside `{its_owner}`: look at how far it is indented."
            else:
                advice += f" The one on line {line} is outside the class: indent it."
            return faults.Fault("missing", advice, Place(self.main, line))
        return faults.Fault("missing", advice, self.place_of(owner))

    def place_of(self, name: str) -> Place:
        """Returns where a name such as "Game.move" is defined."""
        line = self.source(self.main).definitions.get(name)
        return Place(self.main, line) if line else NOWHERE
