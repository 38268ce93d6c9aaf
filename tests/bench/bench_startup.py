#!/usr/bin/python3
"""Times the editor's first frame beside that of an empty libadwaita window of the same size.

    tests/bench/bench_startup.py [--runs N]

A run lasts from the start of the process until the middle of the screen has been painted.
"""

import argparse
import ctypes
import statistics
import subprocess
import sys
import time

from timing import ROOT, print_table

sys.path.insert(0, str(ROOT / "tests" / "e2e"))

from harness import BUILD_DIR, EXAMPLES, wait_for  # noqa: E402
from harness.desktop import SCREEN, desktop, thread_cpu_ms  # noqa: E402
from harness.editor import environment  # noqa: E402

Z_PIXMAP = 2


class Screen:
    def __init__(self):
        self.x11 = ctypes.CDLL("libX11.so.6")
        for name in ("XOpenDisplay", "XDefaultRootWindow", "XGetImage"):
            getattr(self.x11, name).restype = ctypes.c_void_p
        self.display = ctypes.c_void_p(self.x11.XOpenDisplay(desktop().env["DISPLAY"].encode()))
        self.root = ctypes.c_void_p(self.x11.XDefaultRootWindow(self.display))
        self.middle = [int(side) // 2 for side in SCREEN.split("x")]

    def pixel(self):
        planes = ctypes.c_ulong(0xFFFFFF)
        image = ctypes.c_void_p(self.x11.XGetImage(self.display, self.root, *self.middle, 1, 1, planes, Z_PIXMAP))
        value = self.x11.XGetPixel(image, 0, 0)
        self.x11.XDestroyImage(image)
        return value


def first_frame(screen, command):
    """The wall time, and the CPU time of the main thread, in milliseconds."""
    bare = screen.pixel()
    start = time.perf_counter()
    with subprocess.Popen(command, env=environment(desktop().folder), stderr=subprocess.DEVNULL) as process:
        while screen.pixel() == bare:
            if process.poll() is not None:
                sys.exit(f"{command[0]} ended with status {process.returncode}")
            time.sleep(0.002)
        wall = time.perf_counter() - start
        cpu = thread_cpu_ms(process.pid)
        process.kill()
    wait_for(lambda: screen.pixel() == bare, "the window to go")
    return wall * 1e3, cpu


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=15)
    runs = parser.parse_args().runs

    editor = BUILD_DIR / "src" / "app" / "macguffin"
    commands = {
        "empty window": [BUILD_DIR / "tests" / "app" / "empty-window"],
        "welcome page": [editor],
        "with a small file": [editor, EXAMPLES / "desert.macguffin"],
    }
    screen = Screen()
    rounds = [[first_frame(screen, command) for command in commands.values()] for _ in range(runs + 1)][1:]
    medians = [
        [statistics.median(times) for times in zip(*column, strict=True)] for column in zip(*rounds, strict=True)
    ]

    base_wall, base_cpu = medians[0]
    print_table(
        ["first frame", "wall ms", "ratio", "CPU ms", "ratio"],
        [
            [name, round(wall), wall / base_wall, round(cpu), cpu / base_cpu]
            for name, (wall, cpu) in zip(commands, medians, strict=True)
        ],
    )


if __name__ == "__main__":
    main()
