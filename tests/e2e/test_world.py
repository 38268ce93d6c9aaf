"""The World page, with mouse and keys: growing a world, the slider, pins and their regrowth."""

import re

from harness import EditorTest, wait_for


def chain(**more):
    """Two islands: a raft that is built on the first leads to the second."""
    steps = [("wood", "Fell a tree", "home", "log"), ("build", "Build a raft", "home", "raft")]
    steps += [("land", "Make landfall", "away", "map"), ("dig", "Dig", "away", "gold")]
    puzzles = [
        {"id": key, "title": title, "act": act, "needs": [{"id": "n"}][:index], "gives": [{"id": "g", "item": item}]}
        for index, (key, title, act, item) in enumerate(steps)
    ]
    return {
        "items": [{"id": "log"}, {"id": "raft", "tags": ["boat"]}, {"id": "map"}, {"id": "gold"}],
        "acts": [{"id": "home", "setting": "forest"}, {"id": "away", "setting": "desert"}],
        "goal": "dig",
        "puzzles": puzzles,
        "links": [{"from": a[0], "give": "g", "to": b[0], "need": "n"} for a, b in zip(steps, steps[1:], strict=False)],
    } | more


NAMED = {
    "id": "m",
    "regions": [
        {"id": "west", "name": "West", "setting": "forest"},
        {"id": "east", "name": "East", "setting": "desert"},
    ],
    "places": [
        {"id": key.lower(), "name": key, "region": region}
        for key, region in [("Camp", "west"), ("Mill", "west"), ("Oasis", "east"), ("Tomb", "east")]
    ],
}


def resolved(saved, member):
    land = saved["world"]["maps"][0]
    return {part["id"]: part.get("auto", {}) | part for part in land[member]}


class WorldPageTest(EditorTest):
    def grow(self, outline):
        editor = self.start(outline)
        editor.show_page("World")
        editor.find("Grow a World", "button").click()
        editor.find("4 of 4 solved", "label")
        return editor, editor.find("World map")

    def test_growing_and_sliding(self):
        editor, _ = self.grow(chain())
        regions = resolved(editor.save(), "regions").values()
        self.assertEqual([(r["setting"], r.get("opens_with")) for r in regions], [("forest", None), ("desert", "raft")])

        desert = editor.find("World map").find(list(regions)[1]["name"])
        self.assertEqual(desert.description, "Opens with “raft”")
        editor.find("Step of the Walkthrough").click()
        editor.key("Home")
        wait_for(lambda: desert.description == "Out of reach without “raft”")
        editor.key("Right", "Right")
        editor.find("2 of 4 solved", "label")
        wait_for(lambda: desert.description == "Opens with “raft”")
        editor.key("ctrl+q")
        editor.wait_exit()

    def test_dragging_a_place_is_one_undo_step(self):
        editor, view = self.grow(chain(world={"maps": [NAMED]}))
        before = editor.save()
        (x, y), (hub_x, hub_y) = view.find("Mill").point(), view.find("Camp").point()
        editor.drag((x, y), ((x + hub_x) // 2, (y + hub_y) // 2))

        def tiles():
            return editor.save()["world"]["maps"][0]["auto"]["tiles"]

        wait_for(lambda: tiles() != before["world"]["maps"][0]["auto"]["tiles"], "the road to follow the place")
        self.assertIn("at", editor.save()["world"]["maps"][0]["places"][1])
        editor.key("ctrl+z")
        self.assertEqual(editor.save(), before)

    def test_moving_a_puzzle(self):
        editor, view = self.grow(chain(world={"maps": [NAMED]}))
        view.find("Camp").click()
        editor.find("Fell a tree", "toggle button").click()

        editor.drag_and_drop(editor.find("Fell a tree", "toggle button").point(), view.find("Mill").point())
        wait_for(lambda: editor.save()["puzzles"][0].get("place") == "mill")

        view.find("Tomb").click(button=3)
        editor.find("Move Selected Puzzles Here").activate()
        editor.find(re.compile("“Fell a tree” has the setting “forest”, but “Tomb” lies in “East”.*"), "label")

    def test_a_hub_that_does_not_fit_is_explained(self):
        land = NAMED | {"regions": [r | {"centre": [40 + 36 * i, 40]} for i, r in enumerate(NAMED["regions"])]}
        editor, view = self.grow(chain(world={"maps": [land]}))
        editor.drag(view.find("Oasis").point(), view.find("Camp").point())
        editor.find(re.compile("The hubs of “West” and “East” are too close.*"), "label")
        editor.find("Undo Last Edit", "button").click()
        editor.wait_gone("Undo Last Edit", "button")

        editor.find("Add to the Map").click()
        editor.find("Add Hub").activate()
        wait_for(lambda: "centre" in resolved(editor.save(), "regions").get("hub-1", {}), "the new hub to grow")
