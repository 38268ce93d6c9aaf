"""The Stages page, and the preview of a board."""

import re

from harness import EditorTest, wait_for

WHEEL_DOWN = 5
OUTLINE = {
    "puzzles": [{"id": "rats", "title": "Chase off the rats", "place": "inn"}],
    "world": {"maps": [{"id": "land", "name": "The Land", "places": [{"id": "inn", "name": "The <Inn>"}]}]},
}


def stage(saved, name):
    return next(s for s in saved["world"]["stages"] if name in (s.get("name"), s.get("auto", {}).get("name")))


def own_triggers(saved, name):
    return [t for t in stage(saved, name).get("triggers", []) if not t.get("generated")]


class StagesPageTest(EditorTest):
    def setUp(self):
        super().setUp()
        self.editor = self.start(OUTLINE)
        self.editor.show_page("Stages")
        self.editor.find("Derive Stages", "button").click()
        self.canvas = self.editor.find("Network of stages")
        self.card("The Land")
        self.editor.wait_idle()

    def card(self, name):
        return self.canvas.find(name, "list item")

    def name_new_stage(self, name):
        self.card("New Stage")
        self.editor.key("ctrl+a")
        self.editor.type(name)
        return self.card(name)

    def test_a_new_stage_is_reported_until_it_is_joined(self):
        e = self.editor
        self.canvas.click(200, 60, count=2)
        cellar = self.name_new_stage("Cellar")
        wait_for(lambda: "cannot be reached" in self.card("Cellar").description, "the stage to be reported")

        inn = self.card("The <Inn>")
        e.drag(inn.point(x=inn.extents[2]), cellar.point())
        self.canvas.find(re.compile("from “The <Inn>” to “Cellar”"), "link")
        wait_for(lambda: "cannot be reached" not in self.card("Cellar").description, "the report to end")
        self.assertEqual([t["stage"] for t in own_triggers(e.save(), "The <Inn>")], ["new-stage"])

        self.card("Cellar").click()
        e.key("Delete")
        self.canvas.wait_gone("Cellar", "list item")
        self.assertEqual(own_triggers(e.save(), "The <Inn>"), [])

    def test_a_script_trigger_and_the_start(self):
        e = self.editor
        self.card("The <Inn>").click(button=3)
        self.canvas.find("Start Here", "menu item").click()
        wait_for(lambda: "Start" in self.card("The <Inn>").description, "the start to move")
        e.key("t")
        e.find("Script", "text")
        e.type("Ann: Hello")

        saved = e.save()
        self.assertEqual(saved["world"]["start"]["stage"], "inn")
        self.assertEqual([t["script"] for t in own_triggers(saved, "The <Inn>")], ["Ann: Hello"])
        e.key("ctrl+q")
        e.wait_exit()


class BoardPreviewTest(EditorTest):
    def test_a_slider_pins_its_number_and_stores_the_board(self):
        e = self.start(
            {"puzzles": [{"id": "hack", "title": "Hack", "vars": {"level": {"board": {}}}}]}, size=(1200, 900)
        )
        e.find("Puzzle chart").find("Hack", "list item").click()
        e.find("level", "button").click()
        e.find("Preview of the board")
        e.click(e.find("level", "button").point(), button=WHEEL_DOWN, count=12)
        slider = e.find("Shields", "slider")
        wait_for(lambda: slider.click() or slider.value > 0, "the slider to move")

        puzzle = e.save()["puzzles"][0]
        shields = puzzle["vars"]["level"]["board"]["shields"]
        self.assertGreater(shields, 0)
        self.assertEqual("".join(puzzle["auto"]["vars"]["level"]["rows"]).count("S"), shields)
