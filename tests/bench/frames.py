"""The frames that a running editor draws, as frame-log.c records them."""

from itertools import pairwise
from pathlib import Path

from timing import BUILD_DIR


class FrameLog:
    def __init__(self, folder):
        self.path = Path(folder, "frames")
        self.path.write_text("")
        preload = BUILD_DIR / "tests" / "bench" / "frame-log.so"
        self.env = {"LD_PRELOAD": str(preload), "MACGUFFIN_FRAME_LOG": str(self.path)}

    def read(self):
        """For each frame, in seconds: the time, the main thread's CPU time and the process's."""
        return [tuple(map(float, line.split())) for line in self.path.read_text().splitlines()]

    def longest(self, start, end):
        """The most that the main thread spent from one frame to the next, between two of its CPU times. All in ms."""
        times = [start, *(ms for frame in self.read() if start < (ms := 1000 * frame[1]) < end), end]
        return max(b - a for a, b in pairwise(times))
