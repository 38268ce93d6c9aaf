#!/usr/bin/env python3
"""Measure layout beside Graphviz dot: quality, stability and speed.

    bench_layout.py [quality] [stability] [speed] [--seed N] [--charts FILE-OR-FOLDER...]

Each chart given is a set of its own, and so is each folder. It exits with 1 if a target is missed.
"""

import argparse
import json
import math
import random
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import CLI, REFEREE, print_table, time_command

sys.path.insert(0, str(REFEREE))

from compare_layout import compare, dot_source
from make_chart import make_chart

SHAPES = {"narrow": 40, "wide": 150}  # puzzles in an act
SEEDS = {100: 8, 300: 4, 1000: 2}  # by the size of the chart
FAULTS = ("crowded_boxes", "through_boxes", "covered_labels", "loose_ends", "upward")
TARGETS = {"crossings": 0.5, "length": 1.15, "area": 1.0}
CARD_WIDTH = 180
EDITS = 30


def run(*arguments):
    subprocess.run([CLI, *arguments], check=True, capture_output=True)


def write_chart(folder, size, seed, act_size):
    path = folder / f"chart-{size}-{seed}-{act_size}.dot"
    path.write_text(make_chart(size, seed, act_size))
    return path


def export(outline):
    run("export", outline, "--draft", "-o", outline.with_suffix(".json"))
    return json.loads(outline.with_suffix(".json").read_text())


def arrange(chart, folder):
    """The chart as an outline, laid out afresh and flowing down."""
    outline = folder / "arranged.macguffin"
    run("layout", chart, "--fresh", "-o", outline)
    members = json.loads(outline.read_text())
    if members.pop("flow", "down") != "down":
        outline.write_text(json.dumps(members))
        run("layout", outline, "--fresh", "-o", outline)
    return outline


def measure_quality(folder, options):
    sets = {
        f"{size:,} {shape}": [write_chart(folder, size, options.seed + i, act_size) for i in range(count)]
        for size, count in SEEDS.items()
        for shape, act_size in SHAPES.items()
    }
    sets |= {path.stem: sorted(path.iterdir()) if path.is_dir() else [path] for path in options.charts}
    rows = []
    for name, charts in sets.items():
        ours, dots = compare([export(arrange(chart, folder)) for chart in charts])
        ratios = {key: ours[key] / max(dots[key], 1) for key in TARGETS}
        faults = {key: ours[key] for key in FAULTS if ours[key]}
        # One chart is too small a sample for the ratios: it only has to cross no more than dot's.
        targets = TARGETS if len(charts) > 1 else {"crossings": 1}
        met = not faults and all(ratios[key] <= most for key, most in targets.items())
        rows.append([name, len(charts), ours["crossings"], dots["crossings"], *ratios.values(), faults or "none", met])
    print_table(["set", "charts", "crossings", "dot's", *(f"{key} / dot's" for key in TARGETS), "faults", "met"], rows)
    return all(row[-1] for row in rows)


def add_link(members, tail, head):
    port = f"new-{len(members['links'])}"
    tail.setdefault("gives", []).append({"id": f"{port}-out"})
    head.setdefault("needs", []).append({"id": f"{port}-in"})
    members["links"].append({"from": tail["id"], "give": f"{port}-out", "to": head["id"], "need": f"{port}-in"})


def add_puzzle(members, rng):
    """A puzzle beside a link, which is the hard case: there may be no row for it."""
    puzzles = {puzzle["id"]: puzzle for puzzle in members["puzzles"]}
    link = rng.choice(members["links"])
    members["puzzles"].append({"id": "newcomer"})
    add_link(members, puzzles[link["from"]], members["puzzles"][-1])
    add_link(members, members["puzzles"][-1], puzzles[link["to"]])


def add_any_link(members, rng):
    add_link(members, *rng.sample(members["puzzles"], 2))


def add_near_link(members, rng):
    tail = rng.choice(members["puzzles"])
    others = (puzzle for puzzle in members["puzzles"] if puzzle is not tail)
    near = sorted(others, key=lambda puzzle: math.dist(puzzle["auto"]["position"], tail["auto"]["position"]))
    add_link(members, tail, rng.choice(near[:20]))


def read_positions(outline):
    return [puzzle["auto"]["position"] for puzzle in json.loads(outline.read_text())["puzzles"]]


def count_swaps(before, after):
    """Pairs of cards that shared a row, still do, and have changed sides."""
    moves = list(zip(before, after, strict=False))
    return sum(a[1] == b[1] and c[1] == d[1] and a[0] < b[0] and c[0] > d[0] for a, c in moves for b, d in moves)


def measure_stability(folder, options):
    rows = []
    for shape, act_size in SHAPES.items():
        outline = arrange(write_chart(folder, 300, options.seed, act_size), folder)
        before, edited = read_positions(outline), folder / "edited.macguffin"
        for name, edit in {"a puzzle": add_puzzle, "a link nearby": add_near_link, "any link": add_any_link}.items():
            shares, swaps = [], 0
            for seed in range(EDITS):
                members = json.loads(outline.read_text())
                edit(members, random.Random(seed))
                edited.write_text(json.dumps(members))
                run("layout", edited, "-o", edited)
                after = read_positions(edited)
                far = sum(math.dist(a, b) > CARD_WIDTH for a, b in zip(before, after, strict=False))
                shares.append(100 * far / len(before))
                swaps += count_swaps(before, after)
            rows.append([shape, name, sum(shares) / EDITS, max(shares), swaps, max(shares) <= 5 and swaps == 0])
    print_table(["300 cards", "adding", "% moved far, mean", "worst", "swaps", "met"], rows)
    return all(row[-1] for row in rows)


def measure_speed(folder, options):
    rows = []
    for shape, act_size in SHAPES.items():
        small, large = (write_chart(folder, size, options.seed, act_size) for size in (1000, 10000))
        source = folder / "peer.dot"
        source.write_text(dot_source(export(arrange(small, folder))))
        dot = time_command(["dot", "-Tdot", source], timeout=600)
        rows.append([f"dot, 1,000 {shape}", dot.wall, dot.cpu, round(dot.peak_mb), 1.0, ""])
        for size, chart, factor in ((1000, small, 20), (10000, large, 2)):
            ours = time_command([CLI, "layout", chart, "-o", folder / "timed.macguffin"], runs=5)
            ratio = getattr(dot, options.clock) / getattr(ours, options.clock)
            met = ratio >= factor and ours.peak_mb < 400
            rows.append([f"layout, {size:,} {shape}", ours.wall, ours.cpu, round(ours.peak_mb), ratio, met])
    print_table(["command", "wall s", "CPU s", "peak MB", "times as fast as dot on 1,000", "met"], rows)
    return all(row[-1] is not False for row in rows)


def main():
    parts = {"quality": measure_quality, "stability": measure_stability, "speed": measure_speed}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", help="all of them, if none is named")
    parser.add_argument("--seed", type=int, default=101, help="of the first generated chart")
    parser.add_argument("--charts", type=Path, nargs="+", default=[])
    parser.add_argument("--clock", choices=["wall", "cpu"], default="wall", help="that the speeds are compared by")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    with tempfile.TemporaryDirectory() as folder:
        results = [parts[name](Path(folder), options) for name in options.parts or parts]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
