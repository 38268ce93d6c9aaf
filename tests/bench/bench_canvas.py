#!/usr/bin/python3
"""Measures the real window, at 1280x800 under software rendering: opening, and CPU time a frame.

The side panels are hidden. Keystrokes are timed by bench_forms.py.

A frame's cost is all that the main thread did since the frame before, events included. "All
threads" adds the workers, and is a mean.
"""

import argparse
import contextlib
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from frames import FrameLog
from gi.repository import GLib
from timing import CLI, REFEREE, ROOT, print_table

sys.path.insert(0, str(ROOT / "tests" / "e2e"))

from harness.desktop import desktop, wait_for
from harness.editor import Editor

SIZE = (1280, 800)
WIDE = ["--act-size", "1000"]  # so that the view is full of cards at every zoom
STEPS = 40
PAUSE = 0.02  # seconds between events, so that each gets a frame
ZOOM_STEP = 1.25  # of the minus key


def make_outline(folder, puzzles, grown):
    source, outline = folder / "chart.dot", folder / "chart.macguffin"
    if grown:
        source = ROOT / "tests" / "examples" / "from-nothing.macguffin"
        subprocess.run([CLI, "fill", source, "--puzzles", str(puzzles), "-o", outline], check=True)
        source = outline
    else:
        source.write_bytes(subprocess.check_output([sys.executable, REFEREE / "make_chart.py", str(puzzles), *WIDE]))
    subprocess.run([CLI, "layout", source, "-o", outline], check=True)
    return outline


class Bench:
    def __init__(self, editor, log):
        self.editor, self.log = editor, log
        self.canvas = editor.find("Puzzle chart")
        self.rows = []

    def settle(self):
        """Waits until nothing has been drawn for a while, and returns the number of frames so far."""
        self.editor.wait_idle()
        wait_for(lambda: time.monotonic() - self.log.read()[-1][0] > 0.5, "the window to be still")
        return len(self.log.read())

    def measure(self, name, zoom, words):
        """Runs xdotool's commands. The frame that wakes the window, after the harness's calls, is left out."""
        first = self.settle()
        desktop().xdotool(*words)
        self.settle()
        frames = self.log.read()[first:]
        costs = sorted(1000 * (b[1] - a[1]) for a, b in zip(frames, frames[1:], strict=False))
        if len(costs) < STEPS // 4:
            raise RuntimeError(f"“{name}” at {zoom} drew next to nothing")
        count = len(costs)
        figures = sum(costs) / count, costs[len(costs) * 95 // 100], costs[-1]
        everything = 1000 * (frames[-1][2] - frames[0][2]) / count
        self.rows.append([name, zoom, len(costs), *(f"{ms:.1f}" for ms in (*figures, everything))])
        print(*self.rows[-1], file=sys.stderr)

    @staticmethod
    def drag(start, button, step):
        words = ["mousemove", *start, "mousedown", button]
        for i in range(1, STEPS + 1):
            words += ["mousemove", start[0] + i * step[0], start[1] + i * step[1], "sleep", PAUSE]
        return words

    def select_middle_card(self):
        """Returns where it is."""
        self.editor.key("Escape", "Down")
        self.settle()
        return wait_for(self.find_selected).point()

    def find_selected(self):
        with contextlib.suppress(GLib.Error):  # a card has left the view meanwhile
            return next((node for node in self.canvas.children if node.has_state("selected")), None)

    def at_zoom(self, zoom):
        x, y = self.canvas.point()
        there, back = self.drag((x + 80, y + 300), 2, (-4, -15)), self.drag((x - 80, y - 300), 2, (4, 15))
        self.measure("pan", zoom, [*there, "mouseup", 2, *back, "mouseup", 2])

        wheel = ["click", "--repeat", 4, "--delay", 30]
        turns = [*wheel, 4, *wheel, 5] * 3
        self.measure("zoom", zoom, ["mousemove", x, y, "keydown", "ctrl", *turns, "keyup", "ctrl"])

        self.measure("drag a card", zoom, self.drag(self.select_middle_card(), 1, (3, 2)))
        self.editor.key("Escape")
        self.editor.release()

    def drag_all(self, zoom):
        start = self.select_middle_card()
        self.editor.key("ctrl+a")
        self.measure("drag all cards", zoom, self.drag(start, 1, (3, 2)))
        self.editor.key("Escape")
        self.editor.release()

    def run(self, zooms):
        self.editor.key("F9", "shift+F9", "alt+1", "1")
        x, y = self.canvas.point()
        self.editor.click((x, y), button=5, count=100)
        self.editor.key("Down", "2")
        level = 0
        for presses in zooms:
            self.editor.key(*["minus"] * (presses - level) or ["1"])
            level = presses
            self.at_zoom(f"{100 / ZOOM_STEP**level:.0f}%")
        self.editor.key("0")
        self.at_zoom("whole")
        self.drag_all("whole")
        self.editor.key("Escape", "Down", "2")
        self.drag_all("100%")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--puzzles", type=int, default=10000)
    parser.add_argument("--grown", action="store_true", help="an adventure from Fill, not a chart from make_chart.py")
    parser.add_argument("--outline", type=Path, help="a file of your own instead")
    parser.add_argument("--zooms", type=int, nargs="*", default=[0, 3, 6, 10, 14], help="presses of the minus key")
    options = parser.parse_args()

    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        outline = options.outline or make_outline(folder, options.puzzles, options.grown)
        log = FrameLog(folder)
        desktop()
        start = time.monotonic()
        with Editor(outline, env=log.env) as editor:
            bench = Bench(editor, log)
            opened = time.monotonic()
            bench.settle()
            frames = log.read()
            shown = min(frames, key=lambda frame: abs(frame[0] - opened))
            stall = max(b[1] - a[1] for a, b in zip(frames, frames[1:], strict=False))
            print_table(["opening: wall s", "CPU s", "longest frame, CPU s"], [[opened - start, shown[2], stall]])
            editor.resize(*SIZE)
            bench.run(options.zooms)
    print_table(["", "zoom", "frames", "mean ms", "95% ms", "worst ms", "all threads ms"], bench.rows)


if __name__ == "__main__":
    main()
