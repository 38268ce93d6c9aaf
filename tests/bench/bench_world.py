#!/usr/bin/env python3
"""Times the growing of worlds: `fill` of a filled chart with a world, less the same without one."""

import json
import subprocess
import tempfile
from pathlib import Path

from timing import CLI, print_table, time_command

# Puzzles, acts, and the side of the one map; with none, the generator chooses the maps.
CASES = [
    (40, 5, 128),
    (225, 10, 256),
    (900, 20, 512),
    (2200, 30, 1024),
    (60, 4, None),
    (1000, 8, None),
    (10000, 20, None),
]


def measure(folder: Path, puzzles: int, acts: int, side: int | None) -> list[object]:
    bare, source, out = (folder / f"{name}.macguffin" for name in ("bare", "source", "out"))
    growth = {"puzzles": puzzles, "acts": acts, "width": 3}
    source.write_text(json.dumps({"format": "macguffin-outline", "version": 1, "seed": 11, "growth": growth}))
    subprocess.run([CLI, "fill", source, "-o", bare], check=True, capture_output=True)

    world = {"maps": [{"id": "map", "width": side, "height": side}]} if side else {}
    source.write_text(json.dumps(json.loads(bare.read_text()) | {"world": world}))
    without, whole = (time_command([CLI, "fill", path, "-o", out], runs=5) for path in (bare, source))

    maps = [land | land["auto"] for land in json.loads(out.read_text())["world"]["maps"]]
    tiles = sum(land["width"] * land["height"] for land in maps)
    world_ms = 1000 * (whole.cpu - without.cpu)
    hubs = sum(len(land["regions"]) for land in maps)
    return [puzzles, len(maps), hubs, tiles, round(1000 * whole.cpu), round(world_ms), 1000 * world_ms / tiles]


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        rows = [measure(Path(folder), *case) for case in CASES]
    print_table(["puzzles", "maps", "hubs", "tiles", "command, CPU ms", "world and stages, ms", "µs a tile"], rows)


if __name__ == "__main__":
    main()
