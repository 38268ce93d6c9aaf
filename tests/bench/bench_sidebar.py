#!/usr/bin/python3
"""Times searching in the sidebar, and playing.

    tests/bench/bench_sidebar.py [--puzzles 50 10000]

Each cell is milliseconds of CPU on the main thread for one key, with all the frames that follow.
"""

import argparse
import tempfile

from bench_editor import Editor, generate, spent_once_quiet
from timing import print_table

PRESSES = 3


def press(editor, key):
    before = spent_once_quiet(editor)[0]
    for _ in range(PRESSES):
        editor.key(key)
        after = spent_once_quiet(editor)[0]
    return f"{(after - before) / PRESSES:.0f}"


def measure(path):
    with Editor(path) as editor:
        editor.key("ctrl+f")
        yield "type a search", press(editor, "e")
        editor.key("Escape", "alt+5")
        yield "make a move", press(editor, "1")
        yield "step back", press(editor, "BackSpace")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, nargs="+", default=[50, 10000])
    sizes = parser.parse_args().puzzles

    with tempfile.TemporaryDirectory() as folder:
        columns = [dict(measure(generate(folder, size))) for size in sizes]
    rows = [(name, *(column[name] for column in columns)) for name in columns[0]]
    print_table(["ms a key", *(f"{size} puzzles" for size in sizes)], rows)


if __name__ == "__main__":
    main()
