"""Time `macguffin-cli fill` on an outline with one board, at sizes up to the largest."""

import json
import tempfile
from pathlib import Path

from timing import CLI, print_table, time_command

SIDES = (3, 250, 500, 1000, 2000)


def measure(folder: Path, shape: str, side: int) -> tuple[object, ...]:
    pieces = side * side // 500
    board = {"width": side, "height": side, "shape": shape, "shields": pieces, "mines": pieces, "circuits": pieces}
    puzzle = {"id": "hack", "title": "Hack", "vars": {"level": {"board": board}}}
    source = folder / "in.macguffin"
    source.write_text(json.dumps({"format": "macguffin-outline", "version": 1, "puzzles": [puzzle]}))
    timing = time_command([CLI, "fill", source, "-o", folder / "out.macguffin", "--no-grow"], runs=5)
    return shape, f"{side} x {side}", timing.wall, timing.cpu, timing.peak_mb


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        rows = [measure(Path(folder), shape, side) for shape in ("cave", "mask") for side in SIDES]
    print_table(("shape", "cells", "wall s", "CPU s", "peak MB"), rows)


if __name__ == "__main__":
    main()
