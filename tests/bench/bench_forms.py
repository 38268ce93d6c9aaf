#!/usr/bin/python3
"""Times typing in the inspector and the library, in the real window, on generated adventures.

    tests/bench/bench_forms.py [--puzzles 50 10000]

Each cell is milliseconds of CPU on the main thread for one key, with the frames that it causes.
"""

import argparse
import tempfile
import time

from bench_editor import Editor, generate, spent_once_quiet
from timing import print_table

TEXT = "a quick brown fox"
KEY_SECONDS = 0.1


def time_typing(editor, field):
    field.click()
    editor.key("ctrl+End")
    before, _ = spent_once_quiet(editor)
    for letter in TEXT:
        editor.type(letter)
        time.sleep(KEY_SECONDS)
    after, _ = spent_once_quiet(editor)
    return f"{(after - before) / len(TEXT):.1f}"


def measure(path):
    with Editor(path) as editor:
        inspector = editor.find("Inspector", "group")
        editor.key("Home")
        inspector.find("Details", "button")
        yield "title", time_typing(editor, inspector.find("Title", "text"))
        inspector.find("Dialogue", "button").click()
        yield "dialogue", time_typing(editor, inspector.find("Locked", "text"))
        inspector.find("Details", "button").click()
        yield "tags", time_typing(editor, inspector.find("Tags", "text"))

        editor.show_page("Library")
        library = editor.find("Library Page")
        name, search = library.find("Name", "text"), library.find("Search the Library")
        yield "an item's name", time_typing(editor, name)
        yield "searching the library", time_typing(editor, search)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--puzzles", type=int, nargs="+", default=[50, 10000])
    sizes = parser.parse_args().puzzles
    with tempfile.TemporaryDirectory() as folder:
        columns = [dict(measure(generate(folder, puzzles))) for puzzles in sizes]
    rows = [[field, *(column[field] for column in columns)] for field in columns[0]]
    print_table(["typing in", *(f"{puzzles} puzzles" for puzzles in sizes)], rows)


if __name__ == "__main__":
    main()
