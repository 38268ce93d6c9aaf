"""Time and memory to open a chart of each format, at growing sizes.

Usage: bench_import.py [--sizes N...] [--runs N]

Each figure is a whole `macguffin-cli check`, so it includes resolving and checking the chart.
"""

import argparse
import base64
import itertools
import json
import random
import tempfile
import urllib.parse
import zlib
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from timing import CLI, print_table, time_command

COLUMNS = 20


@dataclass(frozen=True)
class Chart:
    """Puzzles on a grid. Each needs an item from one or two in the row above."""

    size: int
    links: list[tuple[int, int]]

    @classmethod
    def make(cls, size: int) -> "Chart":
        rng = random.Random(size)
        links = [
            ((head // COLUMNS - 1) * COLUMNS + column, head)
            for head in range(COLUMNS, size)
            for column in rng.sample(range(COLUMNS), rng.choice((1, 2)))
        ]
        return cls(size, links)

    def places(self) -> list[tuple[int, int, int]]:
        return [(n, n % COLUMNS * 150, n // COLUMNS * 90) for n in range(self.size)]


def write_dot(chart: Chart) -> str:
    nodes = (f'p{n} [label="Open door {n}"];\n' for n in range(chart.size))
    edges = (f'p{a} -> p{b} [label="key {a}"];\n' for a, b in chart.links)
    return f"digraph {{\n{''.join(nodes)}{''.join(edges)}}}\n"


def write_graphml(chart: Chart) -> str:
    nodes = (
        f'<node id="n{n}"><data key="n"><y:ShapeNode>'
        f'<y:Geometry x="{x}" y="{y}" width="120" height="30"/><y:Fill color="#FFCC00"/>'
        f"<y:NodeLabel>Open door {n}</y:NodeLabel></y:ShapeNode></data></node>\n"
        for n, x, y in chart.places()
    )
    edges = (
        f'<edge source="n{a}" target="n{b}"><data key="e"><y:PolyLineEdge>'
        f"<y:EdgeLabel>key {a}</y:EdgeLabel></y:PolyLineEdge></data></edge>\n"
        for a, b in chart.links
    )
    return (
        '<graphml xmlns:y="http://www.yworks.com/xml/graphml"><graph>\n'
        f"{''.join(nodes)}{''.join(edges)}</graph></graphml>\n"
    )


def write_drawio(chart: Chart) -> str:
    nodes = (
        f'<mxCell id="n{n}" value="&lt;b&gt;Open&lt;/b&gt; door {n}" style="html=1" vertex="1">'
        f'<mxGeometry x="{x}" y="{y}" width="120" height="30"/></mxCell>'
        for n, x, y in chart.places()
    )
    edges = (f'<mxCell id="e{a}-{b}" value="key {a}" edge="1" source="n{a}" target="n{b}"/>' for a, b in chart.links)
    model = f"<mxGraphModel><root>{''.join(nodes)}{''.join(edges)}</root></mxGraphModel>"
    packed = base64.b64encode(zlib.compress(urllib.parse.quote(model).encode(), wbits=-15))
    return f"<mxfile><diagram>{packed.decode()}</diagram></mxfile>\n"


def write_mermaid(chart: Chart) -> str:
    nodes = (f"p{n}[Open door {n}]\n" for n in range(chart.size))
    edges = (f"p{a} -->|key {a}| p{b}\n" for a, b in chart.links)
    return f"flowchart TD\n{''.join(nodes)}{''.join(edges)}"


def write_csv(chart: Chart) -> str:
    needs = [[] for _ in range(chart.size)]
    for a, b in chart.links:
        needs[b].append(f"key {a}")
    rows = (f"Open door {n},{';'.join(needs[n])},key {n}\n" for n in range(chart.size))
    return f"Puzzle,Needs,Gives\n{''.join(rows)}"


def write_outline(chart: Chart) -> str:
    puzzles = [
        {
            "id": f"p{n}",
            "title": f"Open door {n}",
            "needs": [],
            "gives": [{"id": "out", "item": f"k{n}"}],
            "auto": {"position": [2 * x, 2 * y]},
        }
        for n, x, y in chart.places()
    ]
    for a, b in chart.links:
        puzzles[b]["needs"].append({"id": f"k{a}"})
    outline = {
        "format": "macguffin-outline",
        "version": 1,
        "puzzles": puzzles,
        "links": [{"from": f"p{a}", "give": "out", "to": f"p{b}", "need": f"k{a}"} for a, b in chart.links],
        "items": [{"id": f"k{n}", "name": f"key {n}", "reusable": True} for n in range(chart.size)],
    }
    return json.dumps(outline)


WRITERS = {
    "dot": write_dot,
    "graphml": write_graphml,
    "drawio": write_drawio,
    "mmd": write_mermaid,
    "csv": write_csv,
    "macguffin": write_outline,
}


def write_files(size: int, folder: Path) -> None:
    chart = Chart.make(size)
    for suffix, write in WRITERS.items():
        (folder / f"{size}.{suffix}").write_text(write(chart))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs="+", default=[1000, 10000, 100000])
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()

    rows = []
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # A child's peak memory starts at its parent's, so this process must stay small.
        with ProcessPoolExecutor(1) as pool:
            list(pool.map(write_files, args.sizes, itertools.repeat(folder)))

        for suffix, size in itertools.product(WRITERS, args.sizes):
            path = folder / f"{size}.{suffix}"
            timing = time_command([CLI, "check", path], runs=args.runs)
            megabytes = path.stat().st_size / 1e6
            rows.append((suffix, size, megabytes, timing.wall, timing.cpu, round(timing.peak_mb)))

    print_table(("format", "puzzles", "file MB", "wall s", "CPU s", "peak MB"), rows)


if __name__ == "__main__":
    main()
