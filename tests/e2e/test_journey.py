"""The main job from start to end, with nothing but the mouse and the keys."""

import json

from harness import EditorTest

TITLES = ["Search the shed", "Prise the crate", "Sail away"]


class Journey(EditorTest):
    def draw(self, editor):
        canvas = editor.find("Puzzle chart")
        for row, title in enumerate(TITLES):
            canvas.click(300, 120 + 190 * row, count=2)
            editor.type(title)
            editor.key("Return")
            canvas.find(title, "list item")

        for giver, taker in zip(TITLES, TITLES[1:], strict=False):
            editor.drag(canvas.find(giver, "list item").point(), canvas.find(taker, "list item").point())
            canvas.find(f"Link from “{giver}” to “{taker}”")

        canvas.find(f"Link from “{TITLES[0]}” to “{TITLES[1]}”").click()
        canvas.find(role="list")
        editor.type("jemmy bar")
        canvas.find("New Item “jemmy bar”")
        editor.key("Return")
        canvas.find(f"jemmy bar, from “{TITLES[0]}” to “{TITLES[1]}”")

        canvas.find(TITLES[1], "list item").click()
        inspector = editor.find("Inspector", "group")
        inspector.find("Dialogue", "button").click()
        inspector.find("Solved", "text").fill("Guy: {#jemmy-bar.the} does it!")

    def test_from_a_blank_page_to_an_exported_game(self):
        editor = self.start()
        editor.find("New Outline", "button").click()
        self.draw(editor)
        drawn = editor.save()

        editor.find("Fill", "button").click()
        filled = editor.save()
        self.assertNotEqual(filled, drawn)
        editor.find("Undo", "button").click()
        self.assertEqual(editor.save(), drawn)
        editor.find("Redo", "button").click()
        self.assertEqual(editor.save(), filled)
        editor.key("ctrl+q")
        editor.wait_exit()

        again = self.start(editor.path, home=editor.home)
        game = json.loads(again.export("game.json").read_text())
        titles = {puzzle["id"]: puzzle["title"] for puzzle in game["puzzles"]}
        names = {item["id"]: item["name"] for item in game["items"]}
        self.assertEqual([titles[step] for step in game["walkthrough"]], TITLES)
        self.assertEqual(
            [(titles[link["from"]], names[link["item"]], titles[link["to"]]) for link in game["links"]],
            [(TITLES[0], "jemmy bar", TITLES[1]), (TITLES[1], TITLES[1], TITLES[2])],
        )
        self.assertEqual(
            game["puzzles"][1]["dialogue"]["solved"], [{"speaker": "Guy", "text": "The jemmy bar does it!"}]
        )
