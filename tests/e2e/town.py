"""A small adventure with a dead end, for the tests of the sidebar and of Play."""

from harness import EditorTest, wait_for


def puzzle(name, title, act, needs=False, **members):
    return {"id": name, "title": title, "act": act} | ({"needs": [{"id": "in"}]} if needs else {}) | members


TOWN = {
    "title": "Toll <Town> & Co",
    "goal": "home",
    "items": [{"id": "coin", "name": "copper coin"}],
    "acts": [{"id": "night", "title": "Night"}, {"id": "day", "title": "Day"}],
    "puzzles": [
        puzzle(
            "beg",
            "Beg",
            "night",
            tags=["todo"],
            gives=[{"id": "out", "item": "coin"}],
            dialogue={
                "hint": "Ask Ann.",
                "solved": "Ann: Yes?\n-> Please\n  Ann: Take <it> & go.\n-> Now\n  Ann: Rude.",
            },
        ),
        puzzle(
            "gate", "Pay the toll", "night", True, gives=[{"id": "out"}], dialogue={"locked": "Guard: Halt, pilgrim."}
        ),
        puzzle("well", "Make a wish", "night", True, optional=True, tags=["todo"]),
        puzzle("dawn", "Sunrise", "night", True, kind="milestone", gives=[{"id": "out"}]),
        puzzle("home", "Go home", "day", True),
    ],
    "links": [
        {"from": giver, "give": "out", "to": taker, "need": "in"}
        for giver, taker in [("beg", "gate"), ("beg", "well"), ("gate", "dawn"), ("dawn", "home")]
    ],
}


class TownTest(EditorTest):
    def open(self, source=TOWN):
        self.editor = self.start(source)
        self.canvas = self.editor.find("Puzzle chart")
        self.sidebar = self.editor.find("Acts, problems and pacing")
        return self.editor

    def expect(self, read, expected):
        try:
            wait_for(lambda: read() == expected)
        except AssertionError:
            self.assertEqual(read(), expected)

    def expect_cards(self, canvas, test, *titles):
        self.expect(
            lambda: sorted(card.name for card in canvas.find_all(role="list item") if test(card)), sorted(titles)
        )

    def expect_marked(self, canvas, word, *titles):
        self.expect_cards(canvas, lambda card: word in card.description, *titles)
