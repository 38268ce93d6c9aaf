"""The inspector: every member is edited, pinned and undone without JSON."""

import re

from forms import FormTest, by_id

LOCKED_DOOR = {
    "items": [
        {"id": "brass", "name": "brass key", "tags": ["key", "metal"]},
        {"id": "fish", "name": "red herring", "tags": ["food"]},
    ],
    "acts": [{"id": "one", "title": "One"}],
    "puzzles": [
        {"id": "mat", "title": "Mat", "gives": [{"id": "out"}]},
        {"id": "door", "title": "Door", "needs": [{"id": "key", "domain": "key"}]},
    ],
    "links": [{"from": "mat", "give": "out", "to": "door", "need": "key"}],
}


class Members(FormTest):
    def test_typing_pins_keeps_the_cursor_and_is_one_step(self):
        self.inspect(LOCKED_DOOR, "Door")
        title = self.field("Title")
        title.click()
        self.editor.key("Home")
        self.editor.type("The <b>red ")
        self.expect_text(title, "The <b>red Door")
        self.form.find("The <b>red Door", "label")

        self.editor.key("ctrl+z")
        self.expect_text(title, "Door")
        self.assertTrue(title.has_state("focused"))

        self.press("Details")
        self.field("Tags").fill("todo, b!")
        self.form.find(re.compile("“b!” must be one word"))
        self.press("Position is generated")
        self.form.find("Position is pinned")
        self.choose("Kind", "Milestone")
        self.pick("Setting", "Moon Base")
        self.pick("Color", "teal")
        self.form.find("Pin as the Goal", "label").click()

        saved = self.editor.save()
        door = by_id(saved["puzzles"], "door")
        self.assertEqual(
            [door[member] for member in ("title", "tags", "kind", "setting", "color")],
            ["Door", ["todo", "b"], "milestone", "moon-base", "teal"],
        )
        self.assertIn("position", door)
        self.assertEqual(saved["goal"], "door")
        self.quit()

    def test_the_outline_and_several_puzzles(self):
        self.inspect(LOCKED_DOOR)
        self.field("Puzzles").fill("40")
        self.editor.key("Up")
        self.field("Seed").fill("x")
        self.form.find("Enter a whole number")

        self.select("Mat")
        self.editor.key("ctrl+a")
        self.form.find("2 Puzzles")
        self.choose("Act", "One")
        self.form.find("Act is pinned")

        saved = self.editor.save()
        self.assertEqual(saved["growth"], {"puzzles": 41})
        self.assertEqual([puzzle["act"] for puzzle in saved["puzzles"]], ["one", "one"])

    def test_what_is_shown_can_be_deleted_and_brought_back(self):
        self.inspect(LOCKED_DOOR)
        self.canvas.find("Door", "list item").click()
        self.press("Add Give")
        self.field("Domain").click()
        self.editor.key("ctrl+z")
        self.form.find("It gives nothing")

        self.command("Down")  # Delete
        self.form.find("Untitled")
        self.editor.key("ctrl+z")
        self.assertEqual(len(self.editor.save()["links"]), 1)


class Ports(FormTest):
    def test_the_item_picker_and_the_domain_field(self):
        self.inspect(LOCKED_DOOR, "Mat")
        self.press("Open Item")
        self.open_popover("Item")
        self.form.find("Not key, for “Door”")
        rows = [node.name for node in self.form.find_all(re.compile("brass|herring|New Item"), "label")]
        self.assertEqual(rows, ["brass key", "Type a Name for a New Item", "red herring"])
        self.write("bone key", "")
        self.form.find("bone key", "button")

        domain = self.field("Domain")
        domain.fill("me")
        self.editor.key("Tab")
        self.expect_text(domain, "metal")
        self.form.find("1 item matches: brass key")

        saved = self.editor.save()
        self.assertEqual(by_id(saved["items"], "bone-key")["tags"], ["key"])
        self.assertEqual(
            by_id(saved["puzzles"], "mat")["gives"], [{"id": "out", "domain": "metal", "item": "bone-key"}]
        )

    def test_alternatives_counts_and_keep(self):
        shop = {"id": "shop", "title": "Shop", "gives": [{"id": "lunch", "item": "fish"}]}
        self.inspect(LOCKED_DOOR | {"puzzles": [*LOCKED_DOOR["puzzles"], shop]}, "Door")
        self.press("Open: key")
        self.field("Count").fill("2")
        self.form.find("Keep the Item", "label").click()
        self.choose("Add Source or Alternative", "Its red herring")
        self.form.find("2 × Open Item or red herring")
        self.form.find_all("Use Up First", "button")[-1].activate()
        self.form.find("2 × red herring or Open Item")

        saved = self.editor.save()
        self.assertEqual([link["from"] for link in saved["links"]], ["shop", "mat"])
        need = by_id(saved["puzzles"], "door")["needs"][0]
        self.assertEqual((need["count"], need["keep"]), (2, True))

    def test_sharing_a_give_leaves_no_spare_copy_behind(self):
        gives = [{"id": "first", "item": "brass"}, {"id": "out", "item": "brass"}]
        mat = {"id": "mat", "title": "Mat", "gives": gives}
        self.inspect(LOCKED_DOOR | {"puzzles": [mat, LOCKED_DOOR["puzzles"][1]]}, "Door")
        self.editor.key("ctrl+Up")
        self.choose("Use Another Give", "first")

        saved = self.editor.save()
        self.assertEqual([link["give"] for link in saved["links"]], ["first"])
        self.assertEqual(by_id(saved["puzzles"], "mat")["gives"], gives[:1])

    def test_a_link_is_moved_to_another_give(self):
        mat = {"id": "mat", "title": "Mat", "gives": [{"id": "out", "item": "fish"}, {"id": "spare", "item": "brass"}]}
        self.inspect(LOCKED_DOOR | {"puzzles": [mat, LOCKED_DOOR["puzzles"][1]]})
        self.canvas.find(re.compile("from “Mat” to “Door”"), "link").click(hold="shift")
        self.choose("Use Another Give", "brass key")
        self.form.wait_gone("red herring")
        self.field("Count").click()

        saved = self.editor.save()
        self.assertEqual([link["give"] for link in saved["links"]], ["spare"])


class Variables(FormTest):
    def test_a_generator_is_built_and_nested(self):
        self.inspect({"puzzles": [{"id": "inn", "title": "Inn"}]}, "Inn")
        self.pick("Add Variable", "host")
        self.editor.type("Ada")
        self.pick("Kind of host", "pick")
        self.field("Options of host").click()
        self.write("", "Bram")
        self.press("Weights and Nesting")
        self.field("Weight of Option 1").set_text("3")
        self.pick("Kind of Option 2", "whole")
        self.field("From").set_text("20")
        self.form.find("The range ends before it starts")
        self.field("To").set_text("30")

        self.assertEqual(
            self.editor.save()["puzzles"][0]["vars"],
            {"host": {"pick": ["Ada", {"int": [20, 30]}], "weights": [3, 1]}},
        )

    def test_a_roll_is_explained_rerolled_pinned_and_saved_as_a_template(self):
        host = {"vars": {"host": {"pick": ["Ada", "Bram"]}}, "auto": {"vars": {"host": "Ada"}}}
        self.inspect({"puzzles": [{"id": "inn", "title": "Ask {host}"} | host]}, "Ask Ada")
        self.press("Reroll host")
        self.form.find("Ask Bram")
        self.press("Why This host?")
        self.form.find("pick", "label")
        self.editor.key("Escape")
        self.press("host is generated")
        self.form.find("host is pinned")

        self.command()  # Save as Template
        self.editor.find("Sample Rolls")
        saved = self.editor.save()
        self.assertEqual(saved["templates"][0]["vars"], {"host": "Bram"})
        self.assertEqual(saved["puzzles"][0]["template"], saved["templates"][0]["id"])
