"""Generated worlds, walked tile by tile by the referee, and their pictures and Tiled maps."""

import shutil
import struct
import subprocess
import unittest
from unittest import mock
from xml.etree import ElementTree

from command import EXAMPLES, CommandTest, count_seeds, load

# isort: split
import check_world
from check_world import flood, ground, play, world_faults

FROM_NOTHING = EXAMPLES / "from-nothing.macguffin"
SIZES = 12, 30, 60, 110


def find_breaches(export):
    """The referee's verdict. It floods a map again and again with the same keys, so those floods are remembered."""
    keys, floods = check_world.keys_of(export["maps"]), {}

    def remembered(land, items, backwards=False):
        key = land["id"], frozenset(items & keys), backwards
        if key not in floods:
            floods[key] = flood(land, items, backwards)
        return floods[key]

    with mock.patch.object(check_world, "flood", remembered):
        return list(world_faults(export))


def share_met_early(export):
    """Of the puzzles with a need that does not hide them, those that the walkthrough meets before it can solve them."""
    spots = {p["id"]: (index, tuple(p["at"])) for index, land in enumerate(export["maps"]) for p in land["places"]}
    keys = {g["item"] for land in export["maps"] for g in land["legend"]} | {m["opens_with"] for m in export["maps"]}
    puzzles = {p["id"]: p for p in export["puzzles"]}
    items, early = set(), set()
    reach = [flood(land, items) for land in export["maps"]]
    for step in export["walkthrough"]:
        for puzzle in export["puzzles"]:
            index, tile = spots[puzzle["place"]]
            lacking = [need for need in puzzle["needs"] if not items.intersection(need["items"])]
            if lacking and tile in reach[index] and not any(need["reveals"] for need in lacking):
                early.add(puzzle["id"])
        index, tile = spots[puzzles[step]["place"]]
        assert tile in reach[index], f"the walkthrough comes to {step} before its place can be reached"
        gained = {give["item"] for give in puzzles[step]["gives"]}
        items |= gained
        if gained & keys:
            reach = [flood(land, items) for land in export["maps"]]
    return len(early) / sum(not all(need["reveals"] for need in p["needs"]) for p in export["puzzles"])


class WorldTest(CommandTest):
    def test_referee_finds_no_breach(self):
        for seed in range(count_seeds(2)):
            with self.subTest(seed=seed):
                export = self.export(FROM_NOTHING, "--seed", seed, "--puzzles", SIZES[seed % len(SIZES)])
                regions = [region for land in export["maps"] for region in land["regions"]]
                self.assertEqual(find_breaches(export), [])
                self.assertGreaterEqual(sum(region["opens_with"] is not None for region in regions), 3)

    def test_doors_are_seen_before_their_keys(self):
        self.assertGreaterEqual(share_met_early(self.export(FROM_NOTHING, "--seed", 1)), 0.5)

    def test_one_item_opens_the_sea_between_earlier_regions(self):
        export = self.export(FROM_NOTHING, "--seed", 2)
        land = export["maps"][0]
        (travel,) = {g["item"] for g in land["legend"] if g["walk"] == "gated" and g["region"] is None}
        giver = next(p["id"] for p in export["puzzles"] if any(g["item"] == travel for g in p["gives"]))
        self.assertAlmostEqual(export["walkthrough"].index(giver) / len(export["walkthrough"]), 2 / 3, delta=0.1)

        *_, (_, _, reach) = play(export)
        self.assertTrue(any(ground(land, *tile)["region"] is None for tile in reach[0]))

    def test_filling_twice_changes_nothing(self):
        self.run_cli("fill", FROM_NOTHING, "-o", "once.macguffin", "--puzzles", 20)
        self.run_cli("fill", "once.macguffin", "-o", "twice.macguffin")
        self.assertEqual((self.folder / "once.macguffin").read_bytes(), (self.folder / "twice.macguffin").read_bytes())

    def test_a_pin_that_breaks_the_game_is_explained(self):
        land = {
            "id": "m",
            "regions": [{"id": "vault", "opens_with": "key"}],
            "places": [{"id": "box", "region": "vault"}],
        }
        puzzle = {"id": "find", "title": "Find the key", "place": "box", "gives": [{"id": "g", "item": "key"}]}
        source = self.write_outline({"items": [{"id": "key"}], "puzzles": [puzzle], "world": {"maps": [land]}})
        done = self.run_cli("export", source, "-o", "out.json", status=1)
        self.assertRegex(done.stderr, "“Find the key” stands at “box”.*only with “key”")
        self.assertFalse((self.folder / "out.json").exists())


class MapFileTest(CommandTest):
    def setUp(self):
        super().setUp()
        land = {"id": "isle", "name": '<b>&"Isle', "width": 64, "height": 48}
        self.source = self.write_outline({"growth": {"puzzles": 6}, "world": {"maps": [land]}})

    def png_size(self, name):
        return struct.unpack(">II", (self.folder / name).read_bytes()[16:24])

    def test_pictures(self):
        for name in "map.png", "map.svg", "map.pdf":
            self.run_cli("export", self.source, "--map", "-o", name)
        width, height = self.png_size("map.png")
        self.assertEqual(width * 48, height * 64)
        self.assertGreater(len(list(ElementTree.parse(self.folder / "map.svg").iter())), 100)
        self.assertEqual((self.folder / "map.pdf").read_bytes()[:4], b"%PDF")

    def test_missing_maps_are_named(self):
        done = self.run_cli("export", self.source, "--map", "--map-id", "moon", "-o", "map.png", status=2)
        self.assertIn("no map “moon”. The world has “isle”", done.stderr)
        done = self.run_cli("export", EXAMPLES / "ruins.macguffin", "-o", "map.tmj", status=2)
        self.assertIn("Give the outline a world", done.stderr)
        self.assertEqual(list(self.folder.glob("map*")), [])

    def test_tiled_map_holds_what_the_json_does(self):
        land = self.export(self.source)["maps"][0]
        self.run_cli("export", self.source, "-o", "isle.tmj")
        tiled = load(self.folder / "isle.tmj")
        (tileset,), (tiles, objects) = tiled["tilesets"], tiled["layers"]

        self.assertEqual([gid - 1 for gid in tiles["data"]], [tile for row in land["tiles"] for tile in row])
        self.assertEqual([tile["type"] for tile in tileset["tiles"]], [g["terrain"] for g in land["legend"]])
        self.assertEqual(self.png_size(tileset["image"]), (tileset["imagewidth"], tileset["imageheight"]))
        self.assertEqual(
            {o["name"]: [o["x"] // 32, o["y"] // 32] for o in objects["objects"] if o["type"] == "place"},
            {place["name"]: place["at"] for place in land["places"]},
        )

    @unittest.skipUnless(shutil.which("tmxrasterizer"), "Tiled is not installed")
    def test_tiled_opens_it(self):
        self.run_cli("export", self.source, "-o", "isle.tmj")
        environment = {"QT_QPA_PLATFORM": "offscreen", "HOME": str(self.folder), "XDG_RUNTIME_DIR": str(self.folder)}
        command = [shutil.which("tmxrasterizer"), "--tilesize", "4", "isle.tmj", "seen.png"]
        subprocess.run(command, cwd=self.folder, env=environment, check=True, capture_output=True)
        self.assertEqual(self.png_size("seen.png"), (64 * 4, 48 * 4))
