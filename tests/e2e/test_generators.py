"""Fill and its relatives, as the window offers them, and exporting."""

import json
import re

from harness import EXAMPLES, EditorTest


def choices(outline):
    return [(puzzle["id"], puzzle.get("auto", {}).get("template")) for puzzle in outline["puzzles"]]


class Generating(EditorTest):
    def test_generate_grows_what_was_asked_for(self):
        editor = self.start()
        editor.find("Generate…", "button").click()
        editor.dialog("Generate an Adventure")
        editor.type("15\t2\t")
        editor.key("Return")
        editor.wait_title("• Untitled Outline")
        outline = editor.save()
        self.assertEqual((len(outline["puzzles"]), len(outline["acts"])), (15, 2))
        self.assertIn("world", outline)

    def test_fill_and_reroll_are_one_step_each_and_spare_what_is_kept(self):
        editor = self.start(EXAMPLES / "desert.macguffin")
        drawn = editor.save()
        editor.find("Fill", "button").click()
        filled = editor.save()
        self.assertEqual(len(filled["puzzles"]), 18)

        editor.key("ctrl+r")
        self.assertNotEqual(choices(editor.save()), choices(filled))
        editor.key("ctrl+z")
        self.assertEqual(editor.save(), filled)
        editor.key("ctrl+z")
        self.assertEqual(editor.save(), drawn)

        editor.key("ctrl+shift+z")
        editor.show_page("Chart")
        editor.key("ctrl+a", "ctrl+k", "ctrl+r")
        kept = {puzzle["id"]: puzzle.get("template") for puzzle in editor.save()["puzzles"]}
        self.assertLessEqual(set(choices(filled)), set(kept.items()))

    def test_a_refusal_says_why_and_selects_the_conflict(self):
        editor = self.start(EXAMPLES / "too-few-keys.macguffin")
        editor.key("ctrl+Return")
        heading = editor.find("“Fill” Could Not Be Done")
        reason = heading.parent.find(re.compile("door.*key"))
        self.assertGreater(reason.extents[3], heading.extents[3], "the reason should wrap, and not be cut off")

        editor.key("ctrl+x")
        left = [puzzle.get("title", "") for puzzle in editor.save()["puzzles"]]
        self.assertEqual([title for title in left if "door" in title], [])

    def test_a_click_takes_one_of_a_dozen_variations(self):
        editor = self.start(EXAMPLES / "desert.macguffin")
        editor.key("ctrl+shift+Return")
        tile = editor.dialog("Variations").find("Variation 12")
        self.assertIn("18 puzzles", tile.description)
        tile.click()
        editor.wait_title("• desert.macguffin")
        self.assertEqual(len(editor.save()["puzzles"]), 18)

    def test_arrange_starts_afresh_but_for_pins(self):
        puzzles = [
            {"id": "pinned", "position": [40, 60]},
            {"id": "astray", "auto": {"position": [9000, 9000]}},
        ]
        editor = self.start({"packs": [], "puzzles": puzzles})
        editor.key("ctrl+l")
        pinned, astray = editor.save()["puzzles"]
        self.assertEqual(pinned["position"], [40, 60])
        self.assertLess(max(astray["auto"]["position"]), 2000)


class Samples(EditorTest):
    def test_a_sample_opens_as_a_copy_and_fills(self):
        editor = self.start()
        editor.find("The Dark Lighthouse", "label").click()
        editor.wait_title("lighthouse")
        editor.key("ctrl+Return")
        self.assertEqual(len(editor.save()["puzzles"]), 14)

        for title, name in (("Putting Back the Moon", "moon"), ("The Ghost of Larkreach", "larkreach")):
            editor.key("ctrl+shift+n")
            editor.dialog("Macguffin").find(title, "label").click()
            self.assertEqual(editor.dialog(name).find_all("Opened With Remarks"), [])


class Exporting(EditorTest):
    def test_the_last_export_is_repeated_with_one_key_even_while_quitting(self):
        editor = self.start(EXAMPLES / "desert.macguffin")
        path = editor.export("game.json")
        self.assertEqual(len(json.loads(path.read_text())["puzzles"]), 18)
        self.assertEqual(editor.title, "desert.macguffin")

        path.unlink()
        editor.key("ctrl+e", "ctrl+q")
        editor.wait_exit()
        self.assertEqual(len(json.loads(path.read_text())["puzzles"]), 18)

    def test_an_export_that_fails_says_why_and_writes_nothing(self):
        editor = self.start(EXAMPLES / "too-few-keys.macguffin")
        path = editor.export("game.json")
        editor.find("“Export” Could Not Be Done")
        self.assertFalse(path.exists())
