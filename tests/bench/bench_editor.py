#!/usr/bin/python3
"""Times opening, every page and the editing actions in the real window, on generated adventures.

    tests/bench/bench_editor.py [--puzzles 50 1000 10000]

Each cell is milliseconds of CPU: the longest between two frames, which is how long the window can
stall; then all that follows from the action, on the main thread and on all threads.
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from itertools import pairwise
from pathlib import Path

from frames import FrameLog
from timing import CLI, ROOT, print_table

sys.path.insert(0, str(ROOT / "tests" / "e2e"))

from harness import Editor  # noqa: E402
from harness.desktop import process_cpu_ms, thread_cpu_ms  # noqa: E402

QUIET_SECONDS = 0.4  # longer than the minimap and the accessible children wait

ACTIONS = [
    ("select a puzzle", ["Home"]),
    ("select the next", ["Down"]),
    ("add a linked puzzle", ["a", "x", "Return"]),
    ("undo", ["ctrl+z"]),
    ("redo", ["ctrl+shift+z"]),
    ("select another", ["End"]),
    ("nudge", ["alt+Right"]),
    ("duplicate", ["ctrl+d"]),
    ("delete", ["Delete"]),
    ("Fill", ["ctrl+Return"]),
    ("Reroll", ["ctrl+r"]),
    ("Arrange", ["ctrl+l"]),
    ("save", ["ctrl+s"]),
    ("select all", ["ctrl+a"]),
    ("copy all", ["ctrl+c"]),
    ("Keep all", ["ctrl+k"]),
    ("World page", ["alt+2"]),
    ("Stages page", ["alt+3"]),
    ("Library page", ["alt+4"]),
    ("Play page", ["alt+5"]),
    ("Chart page", ["alt+1"]),
]


def generate(folder, puzzles):
    path = Path(folder, f"{puzzles}.macguffin")
    growth = {"puzzles": puzzles, "acts": 5, "width": round(puzzles**0.5 / 3, 1)}
    path.write_text(json.dumps({"format": "macguffin-outline", "version": 1, "growth": growth, "world": {}}))
    subprocess.run([CLI, "export", path, "-o", path], check=True, stderr=subprocess.DEVNULL)
    return path


def wait_quiet(editor):
    """Returns the CPU time so far, of the main thread and of all."""
    pid = editor.process.pid
    while True:
        before = process_cpu_ms(pid)
        time.sleep(QUIET_SECONDS)
        if process_cpu_ms(pid) - before < 1:
            return thread_cpu_ms(pid), process_cpu_ms(pid)


def spent_once_quiet(editor):
    editor.wait_idle()
    return wait_quiet(editor)


def measure(path):
    log = FrameLog(path.parent)
    with Editor(path, env=log.env) as editor:
        marks = [(0, 0), spent_once_quiet(editor)]
        for _, keys in ACTIONS:
            editor.key(*keys)
            marks.append(spent_once_quiet(editor))
    return [f"{log.longest(a[0], b[0]):.0f} / {b[0] - a[0]:.0f} / {b[1] - a[1]:.0f}" for a, b in pairwise(marks)]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, nargs="+", default=[50, 1000, 10000])
    sizes = parser.parse_args().puzzles

    with tempfile.TemporaryDirectory() as folder:
        columns = [measure(generate(folder, size)) for size in sizes]
    names = ["start and open", *(name for name, _ in ACTIONS)]
    print_table(["frame / main / all, ms", *(f"{size} puzzles" for size in sizes)], zip(names, *columns, strict=True))


if __name__ == "__main__":
    main()
