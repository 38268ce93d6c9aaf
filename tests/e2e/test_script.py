"""The script editor: completion, choices and the preview."""

import re

from forms import FormTest, by_id

TRADE = {
    "items": [{"id": "apple", "name": "apple"}],
    "templates": [{"id": "trade", "title": "Trade", "dialogue": {"locked": "Bartleby: Not yet."}}],
    "puzzles": [{"id": "stall", "gives": [{"id": "goods", "item": "apple"}], "auto": {"template": "trade"}}],
}


class Scripts(FormTest):
    def setUp(self):
        self.inspect(TRADE, "Trade")
        self.press("Dialogue")

    def test_speakers_placeholders_and_choices(self):
        solved = self.field("Solved")
        solved.click()
        self.write("Bar", "Have {goods.a} & go.", "-> Thanks", "Bar", "Keep {go", ".", "", "-> No")
        script = "Bartleby: Have {goods.a} & go.\n-> Thanks\n    Bartleby: Keep {goods}.\n-> No"
        self.expect_text(solved, script)
        self.form.find(re.compile(r"Have an apple & go\.\n▸ Thanks\n\s+Bartleby\s+Keep apple\.\n▸ No"), "label")

        stall = self.editor.save()["puzzles"][0]
        self.assertEqual((stall["template"], stall["dialogue"]), ("trade", {"solved": script}))

        self.editor.show_page("Library")
        self.editor.find("Library Page").find("Name", "text").fill("pear")
        self.editor.show_page("Chart")
        self.form.find(re.compile("Have a pear"), "label")
        self.assertEqual(by_id(self.editor.save()["puzzles"], "stall")["dialogue"], {"solved": script})

    def test_a_template_s_script_is_overridden_and_restored(self):
        locked = self.field("Locked")
        locked.fill("")
        self.press("Locked is pinned")
        self.expect_text(locked, "Bartleby: Not yet.")

        self.pick("Add Script", "farewell")
        self.editor.type("So long.")
        self.expect_text(self.field("farewell"), "So long.")
        self.assertEqual(self.editor.save()["puzzles"][0]["dialogue"], {"farewell": "So long."})
        self.quit()
