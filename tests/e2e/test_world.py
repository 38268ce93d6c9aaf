"""The World page, with mouse and keys: growing a world, the slider, pins and their regrowth."""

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

        view.find("Tomb").click(button=3)
        editor.key("m")
        self.assertIn("has the setting “forest”", editor.dialog("").dump())
        editor.key("Escape")

        view.find("Mill").click(button=3)
        editor.key("m")
        wait_for(lambda: editor.save()["puzzles"][0].get("place") == "mill")
