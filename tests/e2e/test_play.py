"""Playing the adventure in the window."""

import re

from harness import wait_for
from town import TownTest


class PlayTest(TownTest):
    def play(self, *source):
        self.open(*source).show_page("Play")
        self.page = self.editor.find("Playtest")
        self.story = self.page.find("Story")
        self.chart = self.page.find("Chart of the play")
        return self.editor

    def row(self, listing, title):
        return self.page.find(listing, "list").find(title, "list item")

    def expect_moves(self, *titles):
        def read():
            return [row.name for moves in self.page.find_all("Moves", "list") for row in moves.children]

        self.expect(read, list(titles))

    def pick(self, key, title, act):
        self.editor.key(key)
        offers = wait_for(
            lambda: [label for label in self.page.find_all(title, "label") if label.parent.children[-1].name == act]
        )
        offers[0].click()

    def test_play_to_the_end(self):
        editor = self.play()
        self.story.find("Toll <Town> & Co")
        self.row("Locked puzzles", "Pay the toll").click()
        self.story.find("Guard: Halt, pilgrim.")
        self.story.find("Waits for: copper coin")
        editor.key("h")
        self.story.find("Ask Ann.")

        self.row("Moves", "Beg").click()
        self.expect_moves("Please", "Now")
        editor.key("1")
        self.story.find("Ann: Take <it> & go.")
        self.row("Inventory", "copper coin")
        self.expect_marked(self.chart, "Solvable", "Pay the toll", "Make a wish")

        self.row("Moves", "Pay the toll").click()
        self.story.find("Sunrise")
        self.chart.find("Go home", "list item").click(count=2)
        self.story.find("The End")
        self.page.find("4 of 5 solved")

        editor.key("ctrl+q")
        editor.wait_exit()

    def test_get_stuck_step_back_and_restart(self):
        editor = self.play()
        editor.key("1", "2")
        self.row("Moves", "Make a wish").click()
        self.page.find(re.compile("You are stuck"))

        editor.key("BackSpace", "BackSpace")
        self.expect_moves("Please", "Now")
        self.assertFalse(self.story.find_all("Ann: Rude."))
        self.page.find("Restart", "button").click()
        self.expect_moves("Beg")

    def test_start_from_and_block(self):
        self.play()
        self.pick("s", "Go home", "Day")
        self.expect_moves("Go home")

        self.pick("b", "Pay the toll", "Night")
        self.page.find(re.compile("The goal cannot be reached. “Sunrise” and “Go home” are cut off"))
        self.expect_marked(self.chart, "Blocked", "Pay the toll")
        self.row("Blocked puzzles", "Pay the toll").click()
        self.expect_moves("Go home")

        self.chart.find("Pay the toll", "list item").click(button=3)
        self.page.find(re.compile("Start From Here"), "menu item").activate()
        self.expect_marked(self.chart, "Solved", "Beg")

    def test_play_lights_the_chart_and_survives_edits(self):
        editor = self.play()
        editor.show_page("Chart")
        self.canvas.find("Beg", "list item")
        self.expect_marked(self.canvas, "Solvable")

        editor.show_page("Play")
        self.expect_moves("Beg")
        editor.key("1", "1")
        editor.show_page("Chart")
        self.expect_marked(self.canvas, "Solved", "Beg")
        self.canvas.find("Beg", "list item").click()
        editor.key("Delete")
        editor.show_page("Play")
        self.page.find(re.compile("2 of your moves can no longer be made"))
        editor.key("ctrl+z")
        self.row("Inventory", "copper coin")

        self.page.find("Show on other pages", "check box").click()
        editor.show_page("Chart")
        self.canvas.find("Beg", "list item")
        self.expect_marked(self.canvas, "Solved")

    def test_nothing_to_play(self):
        editor = self.play({})
        editor.key("1", "h", "BackSpace", "r")
        self.page.find(re.compile("There is nothing to play yet"))
