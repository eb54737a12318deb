"""Runs programs one after another in one Pyodide, each as if the interpreter had just started."""

from __future__ import annotations

import ast
import atexit
import builtins
import gc
import linecache
import os
import shutil
import signal
import sys
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from types import CodeType, ModuleType, TracebackType
from typing import Any

HOME = os.environ["GRIDTIDE_RUN"]
BUILDS = "/builds"
SCRATCH = Path(HOME, "scratch")
# Python's own limit, and the frames of this file.
RECURSION_LIMIT = 1000 + 2
INT_DIGITS = sys.get_int_max_str_digits()
# To print the million frames of a recursion without end would take a minute.
MOST_FRAMES = 40
# No program has more files open than this.
DESCRIPTORS = 32
MONITOR = sys.monitoring.DEBUGGER_ID


class Stopped(BaseException):
    """Leaves the program's code, at a limit or for `os._exit`."""


class Build:
    def __init__(self, folder: Path, source: str, main: str) -> None:
        self.folder, self.main = str(folder), str(folder / main)
        tree = ast.parse((folder / source).read_bytes(), folder / source)
        self.code = compile(tree, folder / source, "exec", dont_inherit=True)
        if main != source:
            self.code = compile(Path(self.main).read_bytes(), self.main, "exec", dont_inherit=True)
        # An import takes far longer than a small case, so it must not fall into the first run.
        sys.path.insert(0, self.folder)
        for name in [*imports_in(tree), *(["call"] if main != source else [])]:
            with suppress(ImportError):
                __import__(name)
        sys.path.remove(self.folder)
        own = [sys.modules.pop(name) for name in ("call", "solution", "gridtide_probes") if name in sys.modules]
        self.modules = [(module, dict(vars(module))) for module in own]


class Run:
    is_in_program = False
    is_stopped = False
    # Once this is set, nothing that the program does counts.
    status: int | None = None


builds: dict[int, Build] = {}


def imports_in(tree: ast.AST) -> list[str]:
    names = [alias.name for node in ast.walk(tree) if isinstance(node, ast.Import) for alias in node.names]
    return names + [node.module for node in ast.walk(tree) if isinstance(node, ast.ImportFrom) and node.module]


def build(number: int, source: str, main: str) -> str | None:
    """Gives the errors, if the source does not compile."""
    try:
        builds[number] = Build(Path(BUILDS, str(number)), source, main)
    except (SyntaxError, ValueError) as error:
        return "".join(traceback.format_exception_only(error))
    gc.collect()
    gc.freeze()
    return None


def forget_builds() -> None:
    builds.clear()
    shutil.rmtree(BUILDS, ignore_errors=True)
    linecache.clearcache()
    gc.unfreeze()


def run(number: int) -> int:
    """Runs a build on the files in `HOME`, and gives its exit status."""
    program, main = builds[number], ModuleType("__main__")
    vars(main).update(__file__=program.main, __builtins__=builtins)
    saved = [(module, dict(vars(module))) for module in (sys, builtins)]
    begin(program, main)
    Run.is_in_program, Run.is_stopped, Run.status = True, False, None
    try:
        status = execute(program, main)
        atexit._run_exitfuncs()
    except Stopped:
        status = 1
    finally:
        Run.is_in_program = False
    sys.monitoring.set_events(MONITOR, 0)
    end(program, main, saved)
    return status if Run.status is None else Run.status


def execute(program: Build, main: ModuleType) -> int:
    try:
        exec(program.code, vars(main))  # noqa: S102
    except SystemExit as stop:
        if isinstance(stop.code, str):
            print(stop.code, file=sys.stderr)
        return stop.code & 255 if isinstance(stop.code, int) else int(stop.code is not None)
    except (Exception, KeyboardInterrupt) as error:  # noqa: BLE001
        sys.setrecursionlimit(max(RECURSION_LIMIT, sys.getrecursionlimit()))
        sys.excepthook(type(error), error, error.__traceback__ and error.__traceback__.tb_next)
        return 1
    return 0


def begin(program: Build, main: ModuleType) -> None:
    writing = os.O_WRONLY | os.O_CREAT | os.O_TRUNC
    for number, (name, flags) in enumerate([("stdin", os.O_RDONLY), ("stdout", writing), ("stderr", writing)]):
        opened = os.open(f"{HOME}/{name}", flags)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
        stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})
    sys.argv, sys.path, sys.excepthook = [program.main], [program.folder, *sys.path], print_last_frames
    sys.modules.update({module.__name__: module for module, _ in program.modules}, __main__=main)
    os.chdir(SCRATCH)
    # Programs take this for infinity, and WebAssembly's own has only 32 bits.
    sys.maxsize = 2**63 - 1


def end(program: Build, main: ModuleType, saved: list[tuple[ModuleType, dict[str, object]]]) -> None:
    sys.setrecursionlimit(RECURSION_LIMIT)
    streams = [sys.stdout, sys.stderr, sys.__stdout__, sys.__stderr__]
    flush(streams)
    vars(main).clear()
    for module, values in [*saved, *program.modules]:
        vars(module).update(values)
        for name in vars(module).keys() - values.keys():
            delattr(module, name)
    for name in ("call", "solution", "gridtide_probes", "fileinput"):
        sys.modules.pop(name, None)
    # A file that the program has left open must close now, and not under a later run that has its descriptor.
    gc.enable()
    gc.collect()
    flush(streams)
    os.closerange(3, DESCRIPTORS)
    atexit._clear()
    sys.set_int_max_str_digits(INT_DIGITS)


def flush(streams: list[Any]) -> None:
    for stream in streams:
        with suppress(OSError, ValueError, AttributeError):
            stream.flush()


def print_last_frames(_: type[BaseException], error: BaseException, frames: TracebackType | None) -> None:
    innermost: list[TracebackType] = []
    while frames:
        innermost.append(frames)
        frames = frames.tb_next
    traceback.print_exception(None, error, innermost[-MOST_FRAMES:][0] if innermost else None)


def stop(*_: object) -> None:
    if not Run.is_in_program:
        return
    # The program has caught the last one, so from now on each of its lines raises another.
    if Run.is_stopped:
        sys.monitoring.set_events(MONITOR, sys.monitoring.events.LINE)
    Run.is_stopped = True
    raise Stopped


def stop_line(code: CodeType, _: int) -> None:
    if code.co_filename.startswith(BUILDS):
        stop()


def exit_at_once(status: int) -> None:
    Run.status = status if Run.status is None else Run.status
    stop()


def stand_in_for_the_system() -> None:
    """A browser has no process to end, no threads and no limits to raise. Programs use the last two for more stack."""
    signal.signal(signal.SIGINT, stop)
    sys.monitoring.use_tool_id(MONITOR, "gridtide")
    sys.monitoring.register_callback(MONITOR, sys.monitoring.events.LINE, stop_line)
    vars(os).update(_exit=exit_at_once)
    vars(threading).update(stack_size=lambda *_: 0)
    for name, method in [("start", lambda thread: thread.run()), ("join", lambda *_, **__: None)]:
        setattr(threading.Thread, name, method)
    resource = sys.modules["resource"] = ModuleType("resource")
    vars(resource).update(RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1, setrlimit=lambda *_: None)
    vars(resource).update(getrlimit=lambda _: (-1, -1))
    for number, name in enumerate(["stdin", "stdout", "stderr"]):
        for path in (f"/dev/{name}", f"/dev/fd/{number}"):
            Path(path).parent.mkdir(exist_ok=True)
            Path(path).unlink(missing_ok=True)
            os.symlink(f"{HOME}/{name}", path)
    SCRATCH.mkdir(parents=True)
    sys.dont_write_bytecode = True
    sys.setrecursionlimit(RECURSION_LIMIT)


stand_in_for_the_system()
