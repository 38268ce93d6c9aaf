#!/usr/bin/python3
"""Times a keystroke in the inspector and the library, in the real window, on generated adventures.

    tests/bench/bench_forms.py [--puzzles 50 10000]

Figures are milliseconds of CPU on the main thread, with the sidebar shown and accessibility on.

"steady" is the mean for a key at ten keys a second, where most are overtaken before the chart has
caught up. "alone" is the mean for a key that is left to take its whole effect: in the field, then in
the chart and the sidebar, then in the problems. "frame" is the longest between two frames in either.
"""

import argparse
import tempfile
import time

from bench_editor import Editor, generate, spent_once_quiet, wait_quiet
from frames import FrameLog
from timing import print_table

STEADY_TEXT = "a quick brown fox"
LONE_KEYS = "jumps"
KEY_SECONDS = 0.1


def time_keys(editor, text, pause):
    """Returns the main thread's CPU time before and after. Asking the editor anything meanwhile would add to it."""
    before, _ = wait_quiet(editor)
    for letter in text:
        editor.type(letter)
        pause()
    return before, wait_quiet(editor)[0]


def time_typing(editor, log, field):
    field.click()
    editor.key("ctrl+End", "x")  # the first edit pins the field
    spent_once_quiet(editor)
    steady = time_keys(editor, STEADY_TEXT, lambda: time.sleep(KEY_SECONDS))
    alone = time_keys(editor, LONE_KEYS, lambda: wait_quiet(editor))
    figures = (
        (steady[1] - steady[0]) / len(STEADY_TEXT),
        (alone[1] - alone[0]) / len(LONE_KEYS),
        log.longest(steady[0], alone[1]),
    )
    return " / ".join(f"{ms:.1f}" for ms in figures)


def measure(path):
    log = FrameLog(path.parent)
    with Editor(path, env=log.env) as editor:
        inspector = editor.find("Inspector", "group")
        editor.key("Home", "Down", "Down", "Down")
        inspector.find("Details", "button")
        yield "title", time_typing(editor, log, inspector.find("Title", "text"))
        inspector.find("Dialogue", "button").click()
        yield "dialogue", time_typing(editor, log, inspector.find("Locked", "text"))
        inspector.find("Details", "button").click()
        yield "tags", time_typing(editor, log, inspector.find("Tags", "text"))

        # At 10,000 puzzles the opening has hundreds of links, which follow its card as that grows.
        editor.find("Puzzle chart").click(y=20)
        editor.key("Home")
        inspector.find("Puzzle", "button").click()
        yield "the opening's title", time_typing(editor, log, inspector.find("Title", "text"))

        editor.show_page("Library")
        library = editor.find("Library Page")
        name, search = library.find("Name", "text"), library.find("Search the Library")
        yield "an item's name", time_typing(editor, log, name)
        yield "searching the library", time_typing(editor, log, search)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--puzzles", type=int, nargs="+", default=[50, 10000])
    sizes = parser.parse_args().puzzles
    with tempfile.TemporaryDirectory() as folder:
        columns = [dict(measure(generate(folder, puzzles))) for puzzles in sizes]
    rows = [[field, *(column[field] for column in columns)] for field in columns[0]]
    print_table(["steady / alone / frame, ms", *(f"{puzzles} puzzles" for puzzles in sizes)], rows)


if __name__ == "__main__":
    main()
