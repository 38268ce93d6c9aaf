#!/usr/bin/env python3
"""Time Fill beside clingo, as whole commands.

    bench_fill.py [--seeds N] [--runs N] [--cpu]

It exits with 1 if a target is missed. With --cpu it compares CPU time, for a busy machine.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from timing import CLI, REFEREE, print_table, time_command

sys.path.insert(0, str(REFEREE))

from clingo_peer import encode
from make_outline import make_outline

LEADS = {100: 75, 300: 150}  # times as fast as clingo, by the number of puzzles
LARGE, LARGE_MB = 10_000, 300
GROWN, MOST_GROWTH = (1_000, 10_000), 15
SATISFIABLE = (10, 30)


class Bench:
    def __init__(self, folder, options):
        self.source, self.output, self.program = (folder / n for n in ("in.macguffin", "out.macguffin", "in.lp"))
        self.options = options
        self.peak_mb = 0.0

    def seconds(self, timing):
        return timing.cpu if self.options.cpu else timing.wall

    def fill(self, outline, *arguments):
        self.source.write_text(json.dumps(outline))
        timing = time_command([CLI, "fill", self.source, "-o", self.output, *arguments], self.options.runs)
        self.peak_mb = timing.peak_mb
        return self.seconds(timing)

    def clingo(self, outline):
        self.program.write_text(encode(outline))
        timing = time_command(["clingo", "-q", "--configuration=jumpy", self.program], 1, timeout=600, check=False)
        if timing.status not in SATISFIABLE:
            sys.exit(f"clingo found no completion (status {timing.status})")
        return self.seconds(timing)

    def compare(self, slack):
        """Rows for one slack, each summed over the seeds."""
        seeds = range(1, self.options.seeds + 1)
        peer = {}
        for size, lead in LEADS.items():
            outlines = [make_outline(size, seed, slack) for seed in seeds]
            ours = sum(self.fill(outline, "--no-grow") for outline in outlines)
            peer[size] = sum(map(self.clingo, outlines))
            yield size, slack, ours, peer[size], f"{peer[size] / ours:.0f}x", f"{lead}x", peer[size] / ours >= lead
        runs = [(self.fill(make_outline(LARGE, seed, slack), "--no-grow"), self.peak_mb) for seed in seeds]
        ours, peak = sum(time for time, _ in runs), max(peak for _, peak in runs)
        result = f"{ours / peer[100]:.2f} of clingo's 100, {peak:.0f} MB"
        yield LARGE, slack, ours, "", result, f"0.5, {LARGE_MB} MB", ours < peer[100] / 2 and peak < LARGE_MB

    def grow(self):
        empty = {"format": "macguffin-outline", "version": 1}
        few, many = (self.fill(empty, "--puzzles", str(total)) for total in GROWN)
        return few, many, f"{many / few:.1f}x", f"{MOST_GROWTH}x", many / few <= MOST_GROWTH


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--cpu", action="store_true")
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), parser.parse_args())
        rows = [*bench.compare(1.5), *bench.compare(1)]
        print_table(["puzzles", "slack", "fill (s)", "clingo (s)", "result", "target", "met"], rows)
        growth = bench.grow()
        print_table([*(f"grow {total} (s)" for total in GROWN), "ratio", "target", "met"], [growth])
    return not all(row[-1] for row in [*rows, growth])


if __name__ == "__main__":
    sys.exit(main())
