"""The library's page: entries, tags and packs."""

import json
import re

from forms import TALL, FormTest
from harness import wait_for

TWO_PLATES = {
    "title": "Dig",
    "packs": [],
    "items": [
        {"id": "plate", "name": "Plate", "tags": ["metal"]},
        {"id": "plate-2", "name": "Plate", "tags": ["metal"]},
    ],
    "puzzles": [
        {"id": "tomb", "title": "Tomb", "gives": [{"id": "out", "item": "plate"}]},
        {"id": "gate", "title": "Gate", "needs": [{"id": "in", "domain": "Metal & !#metal"}]},
    ],
    "links": [{"from": "tomb", "give": "out", "to": "gate", "need": "in"}],
}


class Library(FormTest):
    def browse(self, source):
        self.editor = self.start(source, size=TALL)
        self.editor.show_page("Library")
        self.form = self.editor.find("Library Page")

    def turn_to(self, shelf):
        self.form.find(shelf, "label").click()

    def test_uses_merging_and_tags(self):
        self.browse(TWO_PLATES)
        self.form.find("Gives it")
        self.form.find("Needs it")
        self.choose("Merge Into", "Plate")
        self.form.find(re.compile("^#plate-2 · Your own"))

        self.turn_to("Tags")
        self.pick("Rename", "bronze")
        self.form.find("bronze", "label")

        saved = self.editor.save()
        self.assertEqual(saved["items"], [{"id": "plate-2", "name": "Plate", "tags": ["bronze"]}])
        self.assertEqual(saved["puzzles"][0]["gives"][0]["item"], "plate-2")
        self.assertEqual(saved["puzzles"][1]["needs"][0]["domain"], "bronze & !#metal")
        self.quit()

    def test_a_template_is_made_and_sampled(self):
        self.browse(TWO_PLATES)
        self.turn_to("Templates")
        self.pick("New Template", "Polish {thing.the}")
        self.pick("Add to Needs", "thing")
        self.editor.type("metal")
        self.form.find("Polish the Plate", "label")

        template = self.editor.save()["templates"][0]
        self.assertEqual(template["needs"], [{"id": "thing", "domain": "metal"}])

    def test_an_entry_of_a_pack_is_copied_by_an_edit_and_reverted(self):
        self.browse({})
        self.write("alarm clock", "")
        name = self.field("Name")
        self.expect_text(name, "alarm clock")
        name.fill("egg timer")
        self.assertEqual(self.editor.save()["items"][0]["name"], "egg timer")

        self.press("Revert to Pack")
        self.expect_text(name, "alarm clock")

    def test_a_spreadsheet_becomes_a_pack(self):
        self.browse({"title": "Larder", "packs": []})
        sheet = self.editor.home / "items.csv"
        sheet.write_text("name,tags\nkipper,food\nlamp,light\n")
        self.press("Import Items")
        self.editor.choose_file(sheet)
        self.form.find("kipper", "label")

        pack = self.editor.home / "larder.macguffin-pack"
        self.turn_to("Packs")
        self.press("Save as Pack…")
        self.editor.choose_file(pack)
        wait_for(pack.exists, "the pack to be written")
        self.assertEqual([item["name"] for item in json.loads(pack.read_text())["items"]], ["kipper", "lamp"])

        self.editor.key("ctrl+z")
        self.quit()

        self.browse({"packs": []})
        self.turn_to("Packs")
        self.press("Add Pack…")
        self.editor.choose_file(pack)
        self.form.find("2 items · 0 templates")
        self.form.find("Classic", "label").click()
        self.assertEqual(self.editor.save()["packs"], ["larder", "classic"])
