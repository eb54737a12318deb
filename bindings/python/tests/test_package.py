"""The installed package as a whole: its command, its docs, and what the two ways in agree on."""

import doctest
import html
import json
import os
import subprocess
import sys
import sysconfig
from pathlib import Path

import gridtide
import numpy as np
import pytest

ROOT = Path(__file__).parents[3]
COMMAND = Path(sysconfig.get_path("scripts"), "gridtide.exe" if os.name == "nt" else "gridtide")
PINS = [json.loads(line) for line in (ROOT / "tests/release/pins/api_problems.jsonl").read_text().splitlines()]
FOREST = "3 4\nD..*\n.X..\n..S.\n"


def command(*arguments, text=""):
    return subprocess.run([COMMAND, *arguments], input=text, capture_output=True, encoding="utf-8", check=True).stdout


def explained(**options):
    blocked = np.zeros((3, 4), bool)
    blocked[1, 1] = True
    return gridtide.explain_escape(blocked, [(0, 3)], (2, 2), (0, 0), **options)


def test_the_command_is_a_native_program_of_the_same_version():
    assert not COMMAND.read_bytes().startswith(b"#!")
    assert command("--version").split() == ["gridtide", gridtide.__version__]


@pytest.mark.parametrize("module", [gridtide, gridtide._answers, gridtide._explanations])
def test_docstrings(module):
    failed, tried = doctest.testmod(module)
    assert tried > 0 and failed == 0


@pytest.mark.parametrize("page", ["README.md", "README.ko.md", "docs/python.md"])
def test_docs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = (ROOT / page).read_text("utf-8").replace("\n```", "\n\n```")
    failed, tried = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, page, page, 0))
    assert tried > 0 and failed == 0


@pytest.mark.parametrize("pin", PINS, ids=lambda pin: pin["name"])
def test_every_problem_of_the_catalogue(pin):
    name, text = pin["name"], pin["input"]
    assert gridtide.output(name, text) == pin["output"] + "\n"
    answer = json.loads(command("solve", name, "--json", text=text))["answer"]
    is_counted = name in ("fire-uva", "building-fire", "pancakes")
    assert gridtide.solve(name, text.encode("utf-16")) == ([answer] if is_counted else answer)


def test_doubts_are_warnings_at_the_callers_line():
    with pytest.warns(UserWarning, match="line 1, column 1: skipped this line as a title") as caught:
        assert gridtide.solve("thaw", "My lake\n1 3\nLXL\n") == 1
    board = np.ones((79, 79), bool)
    with pytest.warns(UserWarning, match="not proven to be the fewest") as more:
        assert not gridtide.explain_flip(board, ~board, stamp="010/111/010", edge="clipped").proven
    assert {warning.filename for warning in [*caught, *more]} == {__file__}


def test_saved_files_are_those_of_the_command(tmp_path):
    for kind in ["svg", "png", "gif", "npy", "csv"]:
        explained().save(tmp_path / f"ours.{kind}", width=600)
        command("explain", "escape", "--width=600", f"--out={tmp_path / f'its.{kind}'}", text=FOREST)
        assert (tmp_path / f"ours.{kind}").read_bytes() == (tmp_path / f"its.{kind}").read_bytes()
    times = [[-1, 2, 1, 0], [6, -1, 2, 1], [5, 4, 3, 2]]
    assert np.load(tmp_path / "its.npy").tolist() == np.loadtxt(tmp_path / "its.csv", delimiter=",").tolist() == times

    explained().save(tmp_path / "proof.json")
    assert command("verify", "escape", "-", tmp_path / "proof.json", text=FOREST).startswith("valid")


def test_a_notebook_gets_the_page_in_a_frame(tmp_path):
    why = explained(lang="ko")
    why.save(tmp_path / "replay.html")
    start, page, end = why._repr_html_().rsplit('"', 2)
    assert start.startswith("<iframe ") and start.endswith("srcdoc=") and end == "></iframe>"
    assert html.unescape(page) == (tmp_path / "replay.html").read_text("utf-8")
    assert '<html lang="ko">' in html.unescape(page) and why.summary.startswith("고슴도치")


def test_errors_follow_the_locale():
    code = "import gridtide; gridtide.thaw([[0]], [])"
    settings = {**os.environ, "LC_ALL": "ko_KR.UTF-8", "PYTHONUTF8": "1"}
    done = subprocess.run([sys.executable, "-c", code], env=settings, capture_output=True, check=False)
    assert "ValueError: `swans` 인자에 칸이 하나도 없습니다" in done.stderr.decode()
