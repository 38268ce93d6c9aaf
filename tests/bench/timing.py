"""Times whole commands and prints tables, for the benchmarks in this folder."""

import os
import subprocess
import threading
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
REFEREE = ROOT / "tests" / "referee"
BUILD_DIR = Path(os.environ.get("MACGUFFIN_BUILD_DIR", ROOT / "_build"))
CLI = Path(os.environ.get("MACGUFFIN_CLI", BUILD_DIR / "src" / "cli" / "macguffin-cli"))


@dataclass(frozen=True)
class Timing:
    wall: float  # seconds
    cpu: float  # seconds, user and system
    peak_mb: float
    status: int  # the exit status; negative for a signal, as after a time-out


def time_once(command: Sequence[str | Path], timeout: float) -> Timing:
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as child:
        watchdog = threading.Timer(timeout, child.kill)
        watchdog.start()
        _, status, usage = os.wait4(child.pid, 0)
        wall = time.perf_counter() - start
        watchdog.cancel()
        child.returncode = os.waitstatus_to_exitcode(status)
    return Timing(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, child.returncode)


def time_command(command: Sequence[str | Path], runs: int = 3, timeout: float = 120, check: bool = True) -> Timing:
    """The run with the median wall time. With `check`, a command that fails raises an error."""
    timings = sorted((time_once(command, timeout) for _ in range(runs)), key=lambda t: t.wall)
    for timing in timings:
        if check and timing.status != 0:
            raise subprocess.CalledProcessError(timing.status, command)
    return timings[runs // 2]


def print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, with three decimals of each float."""
    cells = [[f"{c:.3f}" if isinstance(c, float) else str(c) for c in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(headings, *cells, strict=True)]
    for row in (headings, ["-" * width for width in widths], *cells):
        print("|", " | ".join(c.ljust(w) for c, w in zip(row, widths, strict=True)), "|")
    print(flush=True)
