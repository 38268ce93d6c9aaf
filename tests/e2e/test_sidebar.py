"""The sidebar: acts and puzzles, search and filters, problems, and pacing."""

import re

from harness import wait_for
from town import TownTest


class SidebarTest(TownTest):
    def rows(self):
        return self.sidebar.find("Acts and puzzles").find_all(role="list item")

    def row(self, title):
        return self.sidebar.find(title, "list item")

    def expect_rows(self, *titles):
        self.expect(lambda: [row.name for row in self.rows()], list(titles))

    def expect_selected(self, *titles):
        self.expect_cards(self.canvas, lambda card: card.has_state("selected"), *titles)

    def expect_focus(self, name, role):
        wait_for(lambda: any(node.has_state("focused") for node in self.editor.find_all(name, role)))

    def drag(self, title, onto):
        self.editor.drag_and_drop(self.row(title).point(), self.row(onto).point())

    def saved_acts(self):
        return {puzzle["id"]: puzzle.get("act") for puzzle in self.editor.save()["puzzles"]}

    def use_menu(self, title, label):
        self.row(title).click(button=3)
        self.sidebar.find(label, "menu item").click()

    def test_selection_goes_both_ways(self):
        editor = self.open()
        self.row("Beg").click()
        self.expect_selected("Beg")
        self.row("Go home").click(hold="ctrl")
        self.expect_selected("Beg", "Go home")

        self.canvas.find("Sunrise", "list item").click()
        self.expect(lambda: [row.name for row in self.rows() if row.has_state("selected")], ["Sunrise"])

        self.row("Make a wish").click()
        editor.key("Delete")
        self.expect_rows("Night", "Beg", "Pay the toll", "Sunrise", "Day", "Go home")
        editor.key("ctrl+z")
        self.row("Make a wish")

    def test_create_name_and_delete_an_act(self):
        editor = self.open()
        self.sidebar.find("Add Act", "button").click()
        wait_for(
            lambda: any(field.has_state("focused") and field.text == "Act 3" for field in editor.find_all(role="text"))
        )
        editor.type("Dusk <b>")
        self.row("Dusk <b>")

        self.use_menu("Day", "Delete Act")
        self.row("In No Act")
        saved = editor.save()
        self.assertEqual([act["title"] for act in saved["acts"]], ["Night", "Dusk <b>"])
        self.assertEqual(len(saved["puzzles"]), 5)

    def test_color_and_setting_of_an_act(self):
        editor = self.open()
        for field, choice in ("Color", "Green"), ("Setting", "Coast"):
            self.use_menu("Night", field + "…")
            self.expect_focus(field, "button")
            editor.key("Return")
            editor.find(re.compile(choice + "$"), "label").click()
        act = editor.save()["acts"][0]
        self.assertEqual(act["setting"], "coast")
        self.assertIn("color", act)

    def test_collapse_and_reorder_acts(self):
        editor = self.open()
        self.row("Night").find("Collapse Act", "button").click()
        self.expect_rows("Night", "Day", "Go home")
        self.expect_marked(self.canvas, "Collapsed", "Night")

        self.row("Night").click()
        self.expect_selected("Night")
        editor.key("alt+Down")
        self.expect_rows("Day", "Go home", "Night")
        editor.key("Right")
        self.row("Beg")

        self.drag("Night", "Day")
        self.expect(lambda: self.rows()[0].name, "Night")
        self.assertEqual([act["id"] for act in editor.save()["acts"]], ["night", "day"])

    def test_move_puzzles_to_an_act(self):
        self.open()
        self.row("Sunrise").click()
        self.row("Make a wish").click(hold="ctrl")
        self.expect_selected("Sunrise", "Make a wish")
        self.drag("Sunrise", "Day")
        self.expect(lambda: [row.name for row in self.rows()][:4], ["Night", "Beg", "Pay the toll", "Day"])
        self.assertEqual([name for name, act in self.saved_acts().items() if act == "day"], ["well", "dawn", "home"])

        self.use_menu("Beg", "Move to Act")
        self.sidebar.find("Day", "menu item").click()
        self.expect(lambda: self.rows()[2].name, "Day")
        self.assertEqual(self.saved_acts()["beg"], "day")

    def test_search(self):
        editor = self.open()
        editor.key("ctrl+f")
        editor.type("PILGRIM")
        self.expect_rows("Night", "Pay the toll")
        self.sidebar.find("Halt, pilgrim.", "label")
        self.expect_marked(self.canvas, "Dimmed", "Beg", "Make a wish", "Sunrise", "Go home")
        editor.key("Return")
        self.expect_selected("Pay the toll")

        editor.key("ctrl+f")
        editor.type("copper")
        self.sidebar.find("3 matches")
        editor.type("x")
        self.sidebar.find("Nothing Found")
        editor.key("Escape")
        self.expect_marked(self.canvas, "Dimmed")

    def filter_by(self, name):
        self.editor.key("ctrl+f", "Tab", "Return")
        self.sidebar.find(name, "label").click()

    def test_filters_combine_and_follow_edits(self):
        editor = self.open()
        self.filter_by("todo")
        self.expect_marked(self.canvas, "Dimmed", "Pay the toll", "Sunrise", "Go home")
        self.filter_by("Ann")
        self.expect_rows("Night", "Beg")

        self.row("Beg").click()
        self.expect_selected("Beg")
        editor.key("Delete")
        self.sidebar.find("0 matches · todo · Ann")
        self.sidebar.find("Show All Puzzles", "button").click()
        self.filter_by("Milestone")
        self.expect_rows("Night", "Sunrise")

    def test_problem_with_its_place_order_and_fix(self):
        editor = self.open()
        self.sidebar.find("Problems", "button").click()
        self.sidebar.find("1. Beg\n2. Make a wish")
        self.sidebar.find(re.compile("dead end"), "label").click()
        self.expect_selected("Make a wish")

        self.sidebar.find("Keep the Item", "button").click()
        self.sidebar.find("No Problems")
        editor.key("ctrl+z")
        self.sidebar.find("Play This Order", "button").click()
        editor.find(re.compile("You are stuck"))

    def test_pacing(self):
        editor = self.open()
        self.sidebar.find("Pacing", "button").click()
        plot = self.sidebar.find("Pacing plot", "slider")
        plot.click(x=10)
        self.expect_selected("Beg")
        editor.key("Right")
        self.expect_selected("Pay the toll")
        self.assertIn("2 puzzles open", plot.description)
        editor.key("shift+End")
        self.expect_selected("Pay the toll", "Sunrise", "Go home")

        self.canvas.find("Beg", "list item").click()
        self.expect(lambda: plot.description.splitlines()[0].endswith("Beg"), True)
        self.sidebar.find("Critical Path: 4 Puzzles", "button").click()
        self.expect_selected("Beg", "Pay the toll", "Sunrise", "Go home")

        editor.key("ctrl+q")
        editor.wait_exit()

    def test_long_list(self):
        editor = self.open({"puzzles": [{"id": f"p{i}", "title": f"Task {i}"} for i in range(1000)]})
        editor.key("ctrl+f")
        editor.type("task 987")
        editor.key("Return")
        self.expect_rows("Task 987")
        self.expect(lambda: self.row("Task 987").has_state("selected"), True)
