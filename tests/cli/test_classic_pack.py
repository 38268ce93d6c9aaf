"""What the classic pack gives once Fill has drawn on it. MACGUFFIN_SEEDS=10 grows the full 10,000 puzzles."""

import collections
import json

from command import ROOT, CommandTest, count_seeds, load

LAST_RESORT_WEIGHT = 0.1
PACK = [load(path) for path in sorted((ROOT / "data" / "packs" / "classic").iterdir())]
TEMPLATES = {template["id"]: template for part in PACK for template in part.get("templates", [])}


class ClassicPackTest(CommandTest):
    def grow(self, seed, puzzles, acts):
        """What Fill chose for each puzzle."""
        source = self.write_outline({"seed": seed, "growth": {"puzzles": puzzles, "acts": acts, "width": 3}})
        self.run_cli("fill", source, "-o", "filled.macguffin")
        return [puzzle["auto"] for puzzle in load(self.folder / "filled.macguffin")["puzzles"]]

    def test_a_long_adventure_needs_no_last_resort(self):
        total = 1000 * min(count_seeds(1), 10)
        uses = collections.Counter(puzzle["template"] for puzzle in self.grow(1, total, 20))
        self.assertEqual(uses.total(), total)
        self.assertEqual([name for name in uses if TEMPLATES[name].get("weight", 1) < LAST_RESORT_WEIGHT], [])
        self.assertLess(max(uses.values()), total / 30)

    def test_a_template_that_comes_back_tells_another_joke(self):
        puzzles = [puzzle for puzzle in self.grow(2, 150, 6) if "quip" in puzzle.get("vars", {})]
        quips = collections.defaultdict(list)
        for puzzle in puzzles:
            quips[puzzle["template"]].append(json.dumps(puzzle["vars"]["quip"]))
        self.assertLess(len(quips), len(puzzles), "no template came back")
        for name, told in quips.items():
            stock = len(TEMPLATES[name]["vars"]["quip"]["take"])
            self.assertEqual(len(set(told)), min(len(told), stock), name)

    def test_acts_have_local_colour(self):
        templates = [TEMPLATES[puzzle["template"]] for seed in range(3) for puzzle in self.grow(seed, 60, 4)]
        self.assertGreater(sum("settings" in template for template in templates), len(templates) / 10)
