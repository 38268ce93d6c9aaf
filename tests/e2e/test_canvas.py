"""The chart, handled with the mouse and the keys."""

import json
import re

from harness import EditorTest, wait_for


def outline(links, places=None, **members):
    """Puzzles titled by their ids, from links such as "A>B B>C" and positions that are not pinned."""
    pairs = [link.split(">") for link in links.split()]
    names = dict.fromkeys([*(places or {}), *(name for pair in pairs for name in pair)])
    puzzles = {name: {"id": name, "title": name, "needs": [], "gives": []} for name in names}
    for name, place in (places or {}).items():
        puzzles[name]["auto"] = {"position": place}
    for giver, taker in pairs:
        puzzles[giver]["gives"].append({"id": "to" + taker})
        puzzles[taker]["needs"].append({"id": "from" + giver})
    records = [{"from": a, "give": "to" + b, "to": b, "need": "from" + a} for a, b in pairs]
    return {"puzzles": list(puzzles.values()), "links": records} | members


def links(saved):
    titles = {puzzle["id"]: puzzle.get("title", "?") for puzzle in saved["puzzles"]}
    return sorted(f"{titles[link['from']]}>{titles[link['to']]}" for link in saved.get("links", []))


def puzzle(saved, title):
    return next(puzzle for puzzle in saved["puzzles"] if puzzle.get("title") == title)


class CanvasTest(EditorTest):
    def open(self, source, **options):
        self.editor = self.start(source, **options)
        self.canvas = self.editor.find("Puzzle chart")
        return self.editor

    def card(self, title):
        return self.canvas.find(title, "list item")

    def link(self, giver, taker):
        return self.canvas.find(re.compile(f"from “{giver}” to “{taker}”"), "link")

    def handle(self, title):
        card = self.card(title)
        return card.point(y=card.extents[3])

    def selected(self):
        return sorted(node.name for node in self.canvas.children if node.has_state("selected"))

    def expect_selected(self, *names):
        wait_for(lambda: self.selected() == sorted(names), f"{names} to be selected")

    def enter(self, text):
        self.editor.type(text)
        self.editor.key("Return")

    def choose(self, *labels):
        for label in labels:
            self.canvas.find(label, "menu item").click()


class Drawing(CanvasTest):
    def test_a_double_click_makes_a_puzzle_in_one_step(self):
        e = self.open({})
        e.find("Start With a Puzzle")
        self.canvas.click(200, 120, count=2)
        e.type("Never mind")
        e.key("Escape")
        self.canvas.click(300, 120, count=2)
        self.enter("Open the <door>")

        x, y = self.card("Open the <door>").point()
        self.assertAlmostEqual(x, self.canvas.point(300, 120)[0], delta=2)
        self.assertAlmostEqual(y, self.canvas.point(300, 120)[1], delta=2)
        self.card("Open the <door>").click(count=2)
        self.enter("Shut it")
        self.assertEqual([p["title"] for p in e.save()["puzzles"]], ["Shut it"])

        e.key("ctrl+z", "ctrl+z")
        e.find("Start With a Puzzle")

    def test_dragging_links_cards(self):
        e = self.open(outline("", {"A": [0, 0], "B": [0, 200], "C": [260, 200]}))
        e.drag(self.handle("A"), self.card("B").point())
        self.link("A", "B")
        e.drag(self.card("A").point(), self.card("C").point())
        self.link("A", "C")
        x, y = self.handle("B")
        e.drag((x, y), (x, y + 110))
        self.card("Blank puzzle")

        saved = e.save()
        self.assertEqual(links(saved), ["A>B", "A>C", "B>?"])
        self.assertNotIn("position", puzzle(saved, "A"))
        e.key("ctrl+z")
        self.assertEqual((links(e.save()), len(e.save()["puzzles"])), (["A>B", "A>C"], 3))

    def test_chips_share_a_give_and_take_alternatives(self):
        e = self.open(outline("A>B", {"A": [0, 0], "B": [0, 240], "C": [260, 240], "D": [260, 0]}))
        e.drag(self.handle("D"), self.link("A", "B").point())
        self.link("D", "B")
        e.drag(self.link("A", "B").point(), self.card("C").point())
        self.link("A", "C")

        saved = e.save()
        self.assertEqual(links(saved), ["A>B", "A>C", "D>B"])
        self.assertEqual((len(puzzle(saved, "A")["gives"]), len(puzzle(saved, "B")["needs"])), (1, 1))

    def test_a_drag_pins_unless_it_is_escaped(self):
        e = self.open(outline("A>B", {"A": [0, 0], "B": [0, 200]}))
        x, y = self.card("A").point()
        e.drag((x, y), (x + 90, y - 40), release=False)
        e.key("Escape")
        e.release()
        self.assertNotIn("position", puzzle(e.save(), "A"))

        e.drag((x, y), (x + 90, y - 40))
        self.assertEqual(puzzle(e.save(), "A")["position"], [90, -40])
        self.card("A").click(button=3)
        self.choose("Unpin Position")
        self.assertEqual(puzzle(e.save(), "A")["auto"]["position"], [90, -40])

    def test_puzzles_go_on_an_edge(self):
        e = self.open(outline("A>B", {"A": [0, 0], "B": [0, 300], "C": [260, 140]}))
        e.drag(self.card("C").point(), self.link("A", "B").point())
        self.link("C", "B").click(button=3)
        self.choose("Insert Blanks…")
        self.canvas.find("Blank puzzles to insert", "spin button")
        self.enter("2")
        self.card("Blank puzzle")
        self.assertEqual(links(e.save()), ["?>?", "?>B", "A>C", "C>?"])

    def test_a_whole_chart_from_the_keyboard_with_caps_lock_on(self):
        e = self.open({})
        self.canvas.click(20, 20)
        e.key("Caps_Lock")
        self.addCleanup(e.key, "Caps_Lock")
        e.key("n", "1", "Tab", "2", "Tab", "3", "Return", "b", "4", "Return")
        e.key("Home", "l", "End", "Return", "F2", "5", "Return")
        self.assertEqual(links(e.save()), ["1>2", "1>5", "2>5", "4>5"])
        e.key("Delete")
        self.assertEqual(links(e.save()), ["1>2"])


class Selecting(CanvasTest):
    def test_rubber_band_then_align(self):
        e = self.open(outline("", {"A": [0, 0], "B": [60, 120], "C": [300, 240]}))
        e.drag(self.card("A").point(-20, -20), self.card("B").point())
        self.expect_selected("A", "B")
        self.card("C").click(hold="shift")
        self.card("B").click(hold="ctrl")
        self.expect_selected("A", "C")

        self.card("C").click(button=3)
        self.choose("Align", "Left Edges")
        saved = e.save()
        self.assertEqual([puzzle(saved, name).get("position") for name in "ABC"], [[0, 0], None, [0, 240]])

    def test_a_screen_reader_walks_puzzles_and_links(self):
        e = self.open(outline("A>B A>C", {"A": [120, 0], "B": [0, 200], "C": [240, 200]}))
        self.card("A").click()
        for key, name in [
            ("ctrl+Down", "Link from “A” to “B”"),
            ("ctrl+Right", "Link from “A” to “C”"),
            ("ctrl+Down", "C"),
            ("Left", "B"),
            ("Up", "A"),
        ]:
            e.key(key)
            wait_for(lambda name=name: self.canvas.find(name).has_state("focused"), f"the focus on {name}")
            self.expect_selected(name)
        self.assertIn("2 links out", self.card("A").description)

    def test_focus_dims_the_rest(self):
        e = self.open(outline("A>B B>C D>C"))
        self.card("B").click()

        def dimmed():
            return [name for name in "ABCD" if "Dimmed" in self.card(name).description]

        for keys, expected in [(["bracketleft"], ["C", "D"]), (["bracketright"], ["A", "D"]), (["Escape"] * 2, [])]:
            e.key(*keys)
            wait_for(lambda expected=expected: dimmed() == expected, f"{expected} to be dimmed")

    def test_a_problem_shows_on_its_card(self):
        self.open(outline("A>B B>A"))
        wait_for(lambda: "“B”" in self.card("A").description, "the cycle to be described")


class Structure(CanvasTest):
    def test_an_act_is_made_and_collapsed(self):
        e = self.open(outline("A>B B>C C>D D>E"))
        self.card("B").click()
        e.key("shift+Down", "shift+Down", "Menu")
        self.choose("Move to Act", "New Act")
        self.enter("Town")
        self.card("Town")
        before = self.card("E").extents[1] - self.card("A").extents[1]

        e.key("c")
        self.link("A", "Town")
        self.canvas.wait_gone("C")
        self.assertLess(self.card("E").extents[1] - self.card("A").extents[1], before)
        self.assertEqual(["act" in p for p in e.save()["puzzles"]], [False, True, True, True, False])
        self.card("Town").click(count=2)
        self.card("C")

    def test_a_node_turns_into_glue(self):
        e = self.open(outline("A>Rope Rope>B"))
        self.card("Rope").click(button=3)
        self.choose("Turn Into Glue")
        self.canvas.find("Rope, from “A” to “B”")
        self.assertEqual(links(e.save()), ["A>B"])

    def test_a_chip_opens_the_item_picker(self):
        self.open(outline("A>B", packs=[], items=[{"id": "rope", "name": "rope"}]))
        self.link("A", "B").click()
        self.canvas.find("rope")
        self.enter("rope")
        self.canvas.find("rope, from “A” to “B”")

    def test_puzzles_grow_before_one(self):
        e = self.open({"puzzles": [{"id": "end", "title": "End"}]})
        self.card("End").click()
        e.key("g")
        self.canvas.find(role="spin button")
        self.enter("4")
        wait_for(lambda: len(self.canvas.find_all(role="list item")) == 5, "the grown puzzles to be in view")


class Viewing(CanvasTest):
    def test_zooming_keeps_the_point_under_the_pointer(self):
        e = self.open(outline("", {"A": [0, 0], "B": [250, 300]}))
        x, y = self.card("A").point()
        e.click((x, y), button=4, count=3, hold="ctrl")
        wait_for(lambda: self.card("A").extents[2] > 270, "the card to grow")
        for after, before in zip(self.card("A").point(), (x, y), strict=True):
            self.assertAlmostEqual(after, before, delta=2)

        e.drag((x, y), (x + 50, y + 30), button=2)
        wait_for(lambda: abs(self.card("A").point()[0] - (x + 50)) <= 2, "the chart to follow the drag")
        e.find("Fit to Window", "button").click()
        wait_for(lambda: self.card("A").point() == (x, y), "the chart to fit")

    def test_a_drag_scrolls_at_the_edge(self):
        e = self.open(outline("", {"A": [0, 0], "B": [0, 200]}))
        e.drag(self.card("A").point(), self.canvas.point(x=self.canvas.extents[2] - 2, y=100), release=False)
        self.canvas.wait_gone("B")
        e.release()
        self.assertGreater(puzzle(e.save(), "A")["position"][0], self.canvas.extents[2] / 2 + 100)

    def test_a_long_chart_has_a_minimap_and_is_edited_alike(self):
        e = self.open(outline(" ".join(f"p{i}>p{i + 1}" for i in range(1199))))
        self.card("p0")
        minimap = e.find("Minimap")
        wait_for(lambda: minimap.extents[3] > minimap.extents[2], "the map to be drawn")
        minimap.click(y=minimap.extents[3] - 3)
        e.key("End", "alt+Right", "alt+Right", "a", "x", "Tab", "y", "Return")
        self.link("x", "y")
        saved = e.save()
        self.assertEqual(puzzle(saved, "p1199")["position"][0], puzzle(saved, "p0")["auto"]["position"][0] + 24)

    def test_closing_with_a_menu_used_and_a_title_half_typed(self):
        e = self.open(outline("A>B"))
        self.card("A").click(button=3)
        self.choose("Rename")
        e.find("Title of the card")
        e.key("ctrl+q")
        e.wait_exit()


class HalfTypedTitles(CanvasTest):
    def rename(self, text):
        self.card("A").click(count=2)
        self.type_title(text)

    def type_title(self, text):
        entry = self.editor.find(role="text", state="focused")
        self.editor.type(text)
        wait_for(lambda: entry.text == text, "the title to be typed")

    def test_saving_takes_them_in_and_adds_no_blank(self):
        e = self.open(outline("A>B"))
        self.rename("Open the")
        self.assertEqual(links(e.save()), ["Open the>B"])

        self.canvas.click(60, 120, count=2)
        self.type_title("")
        self.assertEqual(len(e.save()["puzzles"]), 2)
        self.type_title("Find a")
        self.assertEqual([puzzle["title"] for puzzle in e.save()["puzzles"]], ["Open the", "B", "Find a"])

    def test_exporting_and_closing_take_them_in(self):
        e = self.open(outline("A>B"))
        self.canvas.click(60, 120, count=2)
        self.type_title("Find a")
        self.assertIn("Find a", e.export("chart.dot").read_text())

        e.save()
        self.rename("Open the")
        e.key("ctrl+w")
        e.answer("Save Changes?", "Save")
        e.wait_exit()
        self.assertEqual(links(json.loads(e.path.read_text())), ["Open the>B"])

    def test_the_end_of_the_session_leaves_them_in_a_draft(self):
        e = self.open(outline("A>B"))
        self.rename("Open the")
        e.process.terminate()
        e.wait_exit()
        drafts = [path for path in (e.home / ".local").rglob("*") if path.is_file()]
        self.assertTrue(any(b"Open the" in path.read_bytes() for path in drafts))
