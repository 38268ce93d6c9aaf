"""Stages and boards through whole commands, judged by the referee."""

from command import EXAMPLES, CommandTest, count_seeds, load

# isort: split
from check_world import board_faults, flood, keys_of, stage_faults

RATS = {"id": "rats", "title": "Chase off the rats", "place": "inn"}
MAPS = [{"id": "land", "places": [{"id": "inn", "name": "The Inn"}]}]


def board_outline(arguments):
    return {"puzzles": [{"id": "hack", "title": "Hack the gate", "vars": {"level": {"board": arguments}}}]}


class StagesTest(CommandTest):
    def assert_exits_come_back(self, export):
        stages = {s["id"]: s for s in export["stages"]}
        spots = {(s["id"], e["id"]): e["at"] for s in stages.values() for e in s["entrances"]}
        places = {p["id"]: p["at"] for m in export["maps"] for p in m["places"]}
        self.assertCountEqual([s["place"] for s in stages.values() if s["kind"] == "place"], places)
        for stage in (s for s in stages.values() if s["kind"] == "place"):
            way_out = next(t for t in stage["triggers"] if t["id"] == "exit")
            self.assertEqual(spots[way_out["stage"], way_out["entrance"]], places[stage["place"]])

    def assert_tiles_can_be_walked_to(self, export):
        maps = {m["id"]: m for m in export["maps"]}
        for stage in export["stages"]:
            tiles = {tuple(e["at"]) for e in stage["entrances"]}
            tiles |= {tuple(tile) for t in stage["triggers"] for tile in t["tiles"]}
            self.assertTrue(all(0 <= x < stage["width"] and 0 <= y < stage["height"] for x, y in tiles))
            if stage["kind"] == "map":
                self.assertLessEqual(tiles, flood(maps[stage["map"]], keys_of(export["maps"])))

    def test_generated_worlds(self):
        outline = load(EXAMPLES / "from-nothing.macguffin")
        for seed in range(count_seeds(4)):
            growth = {"puzzles": (5, 20, 60, 150)[seed % 4], "acts": (1, 2, 4, 10)[seed % 4]}
            with self.subTest(seed=seed):
                export = self.export(self.write_outline(outline | {"seed": seed, "growth": growth, "world": {}}))
                self.assertEqual([*stage_faults(export), *board_faults(export)], [])
                self.assert_exits_come_back(export)
                self.assert_tiles_can_be_walked_to(export)

    def test_no_world_has_no_stages(self):
        export = self.export(EXAMPLES / "ruins.macguffin")
        self.assertEqual((export["stages"], export["start"]), ([], None))

    def test_own_stage_is_completed_and_exported(self):
        triggers = [{"id": "ladder", "stage": "inn"}, {"id": "drip", "script": "Ann: {@rats}, quick!", "once": True}]
        stages = [
            {"id": "inn", "place": "inn", "triggers": [{"id": "hatch", "stage": "cellar"}]},
            {"id": "cellar", "puzzles": ["rats"], "triggers": triggers},
        ]
        export = self.export(self.write_outline({"puzzles": [RATS], "world": {"maps": MAPS, "stages": stages}}))
        cellar = next(s for s in export["stages"] if s["id"] == "cellar")
        self.assertEqual(list(stage_faults(export)), [])
        self.assertEqual(cellar["puzzles"], ["rats"])
        self.assertEqual(cellar["triggers"][1]["script"], [{"speaker": "Ann", "text": "Chase off the rats, quick!"}])

    def test_a_stage_that_is_cut_off_is_found_and_not_exported(self):
        source = self.write_outline({"puzzles": [RATS], "world": {"maps": MAPS, "stages": [{"id": "attic"}]}})
        said = self.run_cli("check", source, status=1).stdout
        self.assertIn("“attic” cannot be reached", said)
        self.assertIn("“attic” cannot be left", said)
        self.run_cli("export", source, "-o", "game.json", status=1)
        self.assertFalse((self.folder / "game.json").exists())


class BoardTest(CommandTest):
    def test_board_is_exported(self):
        export = self.export(self.write_outline(board_outline({"width": 19, "shields": {"int": [4, 4]}})))
        rows = export["puzzles"][0]["vars"]["level"]["rows"]
        self.assertEqual(list(board_faults(export)), [])
        self.assertEqual(({len(row) for row in rows}, "".join(rows).count("S")), ({19}, 4))

    def test_error_names_the_variable(self):
        source = self.write_outline(board_outline({"width": 5, "height": 5, "clearance": 9}))
        said = self.run_cli("fill", source, "-o", "out.macguffin", status=1).stderr
        self.assertIn("“level”", said)
        self.assertIn("too little room for its guards", said)
