"""Every export, held against the program that is to read it."""

import csv
import json
import re
import struct
import subprocess
import sys
import xml.etree.ElementTree as xml
from collections import Counter

import jsonschema
from command import CLI, EXAMPLES, ROOT, CommandTest, load

INK = ROOT / "tests" / "cli" / "ink"
SCHEMAS = ROOT / "data" / "schemas"
AWKWARD = [
    '<b>&"\\{x}',
    "-> END",
    "=SUM(A1)",
    "a // b /* c */ #d [e] |f| <>",
    "TODO: &amp; #35; \\N \\",
    "* `x` ~y_ $z$ fa:fa-key",
    "<html>1. 鍵 مفتاح",
    "=== end ===",
]


def escape(text):
    return text.replace("{", "{{")


def chain(titles):
    """Puzzles in a row, each with its title as its item's name and its line of dialogue."""
    last = len(titles) - 1
    return {
        "title": titles[0],
        "packs": [],
        "acts": [{"id": "p0", "title": escape(titles[1])}],
        "items": [{"id": f"i{i}", "name": escape(title)} for i, title in enumerate(titles[:-1])],
        "puzzles": [
            {
                "id": f"p{i}",
                "title": escape(title),
                "needs": [{"id": "in"}] * (i > 0),
                "gives": [{"id": "out", "item": f"i{i}"}] * (i < last),
                "dialogue": {"solved": f": {escape(title)}"},
            }
            | ({"act": "p0", "color": "#336699", "kind": "puzzle", "notes": title} if i < 2 else {})
            for i, title in enumerate(titles)
        ],
        "links": [{"from": f"p{i}", "give": "out", "to": f"p{i + 1}", "need": "in"} for i in range(last)],
    }


def shape(export):
    titles = {p["id"]: p["title"] for p in export["puzzles"]}
    names = {i["id"]: i["name"] for i in export["items"]}
    acts = {a["id"]: a["title"] for a in export["acts"]}
    return (
        Counter((p["title"], acts.get(p["act"])) for p in export["puzzles"]),
        Counter((titles[k["from"]], titles[k["to"]], names.get(k["item"])) for k in export["links"]),
    )


class ExportTest(CommandTest):
    def write(self, source, name, *options):
        self.run_cli("export", source, "-o", name, *options)
        return self.folder / name

    def generate(self, **members):
        return self.write(
            self.write_outline({"seed": 3, "growth": {"puzzles": 30, "acts": 2}} | members), "made.macguffin"
        )


class Charts(ExportTest):
    def test_come_back_the_same(self):
        for source in self.generate(), self.write_outline(chain(AWKWARD)):
            expected = shape(self.export(source))
            for suffix in "dot", "graphml", "mmd", "md":
                with self.subTest(source=source.name, suffix=suffix):
                    self.assertEqual(shape(self.export(self.write(source, f"chart.{suffix}"), "--draft")), expected)

    def test_graphviz_draws_the_titles(self):
        chart = self.write(self.write_outline(chain(AWKWARD)), "chart.gv")
        drawn = subprocess.run(["dot", "-Tsvg", chart], capture_output=True, check=True)
        self.assertEqual(drawn.stderr, b"")
        self.assertEqual({t.text for t in xml.fromstring(drawn.stdout).findall(".//{*}text")}, set(AWKWARD))


class Pictures(ExportTest):
    def test_svg_holds_the_titles_as_text(self):
        root = xml.parse(self.write(self.write_outline(chain([*AWKWARD, "bell\x07"])), "chart.svg")).getroot()
        self.assertEqual({t.text for t in root.findall(".//{*}text")}, {*AWKWARD, "bell "})

    def test_png_is_opaque(self):
        header = self.write(EXAMPLES / "desert.macguffin", "chart.PNG").read_bytes()
        width, height, _, colour_type = struct.unpack(">IIBB", header[16:26])
        self.assertGreater(min(width, height), 500)
        self.assertEqual(colour_type, 2)

    def test_pdf_is_one_page_or_tiled(self):
        source = self.write_outline(chain([f"Step {i}" for i in range(30)]))
        for name, options, is_tiled in ("a.pdf", [], False), ("b.pdf", ["--tiled"], True), ("c.tiled.pdf", [], True):
            text = subprocess.check_output(["pdftotext", self.write(source, name, *options), "-"], text=True)
            self.assertEqual(text.count("\f") > 1, is_tiled)
            self.assertEqual(len(set(re.findall(r"Step \d+", text))), 30)

    def test_far_apart_or_empty(self):
        far = [{"id": f"p{i}", "title": "Far", "position": [i * 90_000_000] * 2} for i in (-1, 1)]
        for puzzles in [], far:
            source = self.write_outline({"puzzles": puzzles})
            for suffix in "png", "svg", "pdf", "tiled.pdf", "md", "csv", "ink", "yarn", "dot", "graphml", "mmd":
                self.assertGreater(self.write(source, f"out.{suffix}", "--draft").stat().st_size, 0)


class Documents(ExportTest):
    def test_table_has_every_line_and_no_formula(self):
        outline = chain(AWKWARD)
        outline["puzzles"][0]["dialogue"]["hint"] = 'Ann: "Hm", she says\n-> Go on\n  Bo: +1'
        with open(self.write(self.write_outline(outline), "lines.csv"), encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        self.assertEqual(
            [(r["key"], r["type"], r["speaker"], r["text"]) for r in rows[1:4]],
            [
                ("p0.hint.1", "line", "Ann", '"Hm", she says'),
                ("p0.hint.2.1", "choice", "", "Go on"),
                ("p0.hint.2.1.1", "line", "Bo", "'+1"),
            ],
        )
        self.assertEqual([r["text"].removeprefix("'") for r in rows if r["script"] == "solved"], AWKWARD)
        self.assertEqual([cell for r in rows for cell in r.values() if cell.startswith(tuple("=+-@"))], [])

    def test_markdown_escapes_and_lists_the_walkthrough(self):
        text = self.write(self.write_outline(chain(AWKWARD)), "design.md").read_text()
        headings = re.findall(r"^#### \d+\. (.*)", text, re.MULTILINE)
        self.assertEqual([re.sub(r"\\(.)", r"\1", h) for h in headings], AWKWARD)
        self.assertNotRegex(re.sub(r"\\.", "", text), "<b>|<html>")


class Stories(ExportTest):
    @classmethod
    def setUpClass(cls):
        if not (INK / "node_modules" / "inkjs").exists():
            subprocess.run(["npm", "install", "--no-package-lock", "--no-audit", "--no-fund"], cwd=INK, check=True)

    def play(self, source, choices):
        story = self.write(source, "story.ink")
        result = json.loads(
            subprocess.check_output(["node", INK / "play.js", story], input=json.dumps(choices), text=True)
        )
        self.assertEqual(result["complaints"], [], result["turns"][-1:])
        return result["turns"]

    def test_walkthrough_plays_to_the_end(self):
        source = self.generate()
        export = self.export(source)
        puzzles = {p["id"]: p for p in export["puzzles"]}
        choices = []
        for puzzle in map(puzzles.get, export["walkthrough"]):
            choices += [puzzle["title"]] * (puzzle["kind"] in ("puzzle", "ending"))
            choices += [line["choices"][0]["text"] for line in puzzle["dialogue"]["solved"] if "choices" in line]
        turns = self.play(source, choices)
        self.assertEqual(turns[-1]["offered"], [])
        self.assertLessEqual({p["title"] for p in puzzles.values()}, {line for turn in turns for line in turn["said"]})

    def test_text_stays_text(self):
        turns = self.play(self.write_outline(chain(AWKWARD)), AWKWARD)
        self.assertEqual([turn["said"] for turn in turns[1:]], [[title, title] for title in AWKWARD])

    def test_choices_hints_and_inventory(self):
        outline = chain(["Shed", "Door", "Hall"])
        outline["puzzles"][0]["dialogue"]["solved"] = "-> A\n  -> A1\n    Deep\n  -> A2\n  Back\n-> B\nDone"
        outline["puzzles"][1]["dialogue"] |= {"hint": "Try the {in}.", "locked": "Ann: Shut."}
        choices = ["(Look around)", "Door", "(Ask for a hint)", "Door", "Shed", "A", "A1", "(Inventory)"]
        said = [line for turn in self.play(self.write_outline(outline), choices) for line in turn["said"]]
        self.assertEqual(
            said[1:], ["Ann: Shut.", "Try the Shed.", "Shed", "Deep", "Back", "Done", "You have these things.", "Shed"]
        )

    def test_needs_are_met_together(self):
        """The toll takes two coins by two needs, and the bet takes a coin before a gem."""
        gives = {"a": "coin", "b": "coin", "c": "gem"}
        feeds = [("a", "toll", "x"), ("b", "toll", "y"), ("a", "bet", "x"), ("c", "bet", "x")]
        source = self.write_outline(
            {
                "packs": [],
                "goal": "toll",
                "items": [{"id": "coin"}, {"id": "gem"}],
                "puzzles": [{"id": i, "title": i, "gives": [{"id": "g", "item": item}]} for i, item in gives.items()]
                + [{"id": "toll", "title": "toll", "needs": [{"id": "x"}, {"id": "y"}]}]
                + [{"id": "bet", "title": "bet", "optional": True, "needs": [{"id": "x"}]}],
                "links": [{"from": a, "give": "g", "to": b, "need": need} for a, b, need in feeds],
            }
        )
        for choices, is_open in (
            (["a"], False),
            (["a", "b"], True),
            (["a", "b", "c", "bet"], False),
            (["c", "bet", "a", "b"], True),
        ):
            self.assertEqual("toll" in self.play(source, choices)[-1]["offered"], is_open, choices)

    def test_yarn_is_well_formed(self):
        text = self.write(self.write_outline(chain(AWKWARD)), "story.yarn").read_text()
        nodes = re.findall(r"title: (\w+)\n---\n(.*?)^===$", text, re.DOTALL | re.MULTILINE)
        self.assertEqual(len(nodes), text.count("title: "))
        self.assertLessEqual(set(re.findall(r"<<jump (\w+)>>", text)), {name for name, _ in nodes})
        self.assertEqual(set(re.findall(r"<<.*?(\$\w+)", text)), set(re.findall(r"<<declare (\$\w+)", text)))
        self.assertIn('\n{""}-\\> END\n', text)
        self.assertIn("a \\/\\/ b", text)

    def test_errors_stop_only_game_formats(self):
        outline = chain(["A", "B", "C"])
        outline["puzzles"][2]["needs"][0]["count"] = 2
        outline["puzzles"][1]["gives"][0]["count"] = 1
        source = self.write_outline(outline)
        for suffix in "json", "ink", "yarn":
            (self.folder / f"out.{suffix}").write_text("old")
            self.assertIn("“C”", self.run_cli("export", source, "-o", f"out.{suffix}", status=1).stderr)
            self.assertEqual((self.folder / f"out.{suffix}").read_text(), "old")
            self.write(source, f"out.{suffix}", "--draft")


class GameData(ExportTest):
    def validate(self, path, root):
        schema = load(SCHEMAS / f"macguffin-{root}.schema.json")
        jsonschema.Draft202012Validator.check_schema(schema)
        jsonschema.Draft202012Validator(schema).validate(load(path))

    def test_schemas_follow_the_tables(self):
        for root in "outline", "pack":
            written = subprocess.check_output([CLI.parents[2] / "build-aux" / "write-schema", root])
            self.assertEqual(
                json.loads(written), load(SCHEMAS / f"macguffin-{root}.schema.json"), "ninja update-schemas"
            )

    def test_files_are_valid(self):
        made = self.generate(world={}, growth={"puzzles": 12, "acts": 2})
        for outline in made, *EXAMPLES.glob("*.macguffin"):
            self.validate(outline, "outline")
        for pack in (ROOT / "data" / "packs").rglob("*.macguffin-pack"):
            self.validate(pack, "pack")
        self.validate(self.write(made, "game.json"), "adventure")
        self.validate(self.write(EXAMPLES / "desert.macguffin", "draft.json", "--draft"), "adventure")

    def test_schemas_refuse_faults(self):
        for fault in {"id": "a b"}, {"id": "a", "kind": "boss"}, {"id": "a", "auto": {"position": [1]}}, {}:
            with self.assertRaises(jsonschema.ValidationError):
                self.validate(self.write_outline({"puzzles": [fault]}), "outline")

    def test_documented_game_loop_wins(self):
        (code,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs" / "exporting.md").read_text(), re.DOTALL)
        game = self.write(self.generate(), "game.json")
        played = subprocess.run([sys.executable, "-c", code, game], input="0\n" * 200, capture_output=True, text=True)
        self.assertTrue(played.stdout.endswith("The end.\n"), played.stderr)
