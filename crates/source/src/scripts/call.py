"""Calls a function with the JSON values on standard input, and prints its answer. See calls/mod.rs."""

from __future__ import annotations

import importlib
import json
import math
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from types import ModuleType

# LeetCode imports these, and everything in them, in this order.
SILENT_IMPORTS = (
    "string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json"
    " builtins typing"
)
# The last is LeetCode's. PyPy reserves memory for all of a limit, which the judge of a package may refuse.
RECURSION_LIMITS = (50_000, 550_000)


def with_silent_imports(name: str) -> ModuleType:
    own, modules = ModuleType(name), {it: importlib.import_module(it) for it in SILENT_IMPORTS.split()}
    for module in modules.values():
        public = getattr(module, "__all__", [it for it in vars(module) if not it.startswith("_")])
        vars(own).update((it, getattr(module, it)) for it in public)
    vars(own).update(modules)
    return own


# A worker imports this file, and so does this much only once for all of its runs.
# Under this name, a test below `if __name__ == "__main__"` is not run.
MODULE = sys.modules["solution"] = with_silent_imports("solution")
PATH = os.path.join(os.path.dirname(os.path.abspath(__file__)), "solution.py")
with open(PATH, "rb") as source:
    CODE = compile(source.read(), PATH, "exec", dont_inherit=True)
encode = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False).encode


def as_json(value: object) -> object:
    """Makes a list of any collection, and a string of what JSON has no form for."""
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    if value is None or isinstance(value, (int, float, str)):
        return value
    if hasattr(value, "tolist"):
        return as_json(value.tolist())
    if isinstance(value, (list, Iterable)) and not isinstance(value, dict):
        return [as_json(element) for element in value]
    return str(value)


def run(class_name: str, name: str, answer: int) -> None:
    arguments = [json.loads(line) for line in sys.stdin if line.strip()]
    output = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    for limit in RECURSION_LIMITS if class_name else ():
        with suppress(MemoryError):
            sys.setrecursionlimit(limit)
    try:
        exec(CODE, vars(MODULE))  # noqa: S102
        returned = getattr(getattr(MODULE, class_name)() if class_name else MODULE, name)(*arguments)
        result = as_json(returned if answer < 0 else arguments[answer])
    except Exception as error:  # noqa: BLE001
        frames = error.__traceback__
        while frames and frames.tb_frame.f_code.co_filename != PATH:
            frames = frames.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        sys.exit(1)
    with output:
        print(encode(result), file=output)
