"""Fill as a whole command, held against the referee. MACGUFFIN_SEEDS=1000 runs the full sweeps."""

import collections
import json
import random

from command import EXAMPLES, CommandTest, count_seeds, load
from partial_outline import partial_outline

# isort: split
import check_adventure
import make_outline


def generated_values(value, path=()):
    """Every value that Fill chose, by its path."""
    if isinstance(value, list):
        for child in value:
            if isinstance(child, dict):
                yield from generated_values(child, (*path, child.get("id") or check_adventure.ends(child)))
    elif isinstance(value, dict):
        if value.get("generated"):
            yield path, True
        for name, chosen in value.get("auto", {}).items():
            parts = chosen.items() if name == "vars" else [("", chosen)]
            yield from (((*path, name, key), json.dumps(part)) for key, part in parts)
        for name in ("acts", "puzzles", "links", "needs", "gives"):
            yield from generated_values(value.get(name), (*path, name))


def longest_chain(export):
    givers = collections.defaultdict(list)
    for link in export["links"]:
        givers[link["to"]].append(link["from"])
    depth = {}
    for puzzle in export["walkthrough"]:
        depth[puzzle] = 1 + max((depth[giver] for giver in givers[puzzle]), default=0)
    return max(depth.values())


def claim(record, *members):
    record.pop("generated", None)
    for member in members:
        if member in record.get("auto", {}):
            record[member] = record["auto"].pop(member)


def keep(filled, puzzle):
    """What the editor's Keep does."""
    items = {item["id"]: item for item in filled["items"]}
    gives = {(p["id"], g["id"]): g for p in filled["puzzles"] for g in p.get("gives", [])}
    kept = []
    for need in puzzle.get("needs", []):
        link = next(k for k in filled["links"] if (k["to"], k["need"]) == (puzzle["id"], need["id"]))
        give = gives[link["from"], link["give"]]
        item = give.get("item") or give["auto"]["item"]
        if not items[item].get("minted"):
            kept.append(item)
            need["domain"] = f"#{item}"
        claim(need, "slot")
    for give in puzzle.get("gives", []):
        claim(give, "slot", "item", "count")
        kept.append(give["item"])
    for item in kept:
        claim(items[item])
        claim(items.get(items[item].get("source"), {}))
    claim(puzzle, "template")
    template = next(t for t in filled["templates"] if t["id"] == puzzle["template"])
    claim(template)
    if template.get("settings"):
        puzzle["setting"] = next(a["auto"]["setting"] for a in filled["acts"] if a["id"] == puzzle["auto"]["act"])


class FillTest(CommandTest):
    def fill(self, outline, *options):
        """Fill, assert that the referee finds nothing and that a second Fill changes nothing."""
        source = self.write_outline(outline)
        grow = "--no-grow" not in options
        self.notices = self.run_cli("fill", source, "-o", "filled.macguffin", *options).stderr
        self.run_cli("fill", "filled.macguffin", "-o", "again.macguffin", *([] if grow else ["--no-grow"]))
        self.assertTrue(
            (self.folder / "filled.macguffin").read_bytes() == (self.folder / "again.macguffin").read_bytes()
        )
        filled, export = load(self.folder / "filled.macguffin"), self.export("filled.macguffin", "--draft")
        self.assertEqual(check_adventure.faults(outline, filled, export, grow), [])
        return filled, export

    def sweep(self, quick, check):
        for seed in range(count_seeds(quick)):
            with self.subTest(seed=seed):
                check(seed)

    def test_only_the_idol_fits_the_ruins(self):
        def check(seed):
            _, export = self.fill(load(EXAMPLES / "ruins.macguffin") | {"seed": seed})
            self.assertEqual([item["id"] for item in export["items"]], ["idol"])

        self.sweep(1, check)

    def test_the_desert_is_completed_with_the_well_woven_in(self):
        def check(seed):
            _, export = self.fill(load(EXAMPLES / "desert.macguffin") | {"seed": seed})
            self.assertEqual(len(check_adventure.ancestors(export, {"cross"})), 18)

        self.sweep(1, check)

    def test_sixty_from_nothing_do_not_repeat_themselves(self):
        def check(seed):
            _, export = self.fill({"seed": seed, "growth": load(EXAMPLES / "from-nothing.macguffin")["growth"]})
            puzzles = export["puzzles"]
            self.assertEqual(len({p["title"] for p in puzzles}), 60)
            self.assertLessEqual(max(collections.Counter(p["template"] for p in puzzles).values()), 3)
            self.assertEqual(len({act["setting"] for act in export["acts"]}), 4)
            self.assertEqual([p["kind"] for p in puzzles].count("milestone"), 3)
            self.assertAlmostEqual(60 / longest_chain(export), 3, delta=0.75)

        self.sweep(1, check)

    def test_growth_has_the_shape_asked_for(self):
        def check(seed):
            rng = random.Random(seed)
            acts, width = rng.randint(1, 6), rng.choice([1, 1.5, 2, 3, 4, 6, 9])
            total = max(acts * rng.randint(8, 30), int((3 * acts + 2) * width))
            _, export = self.fill({"seed": seed, "growth": {"puzzles": total, "acts": acts, "width": width}})
            self.assertEqual([p["act"] for p in export["puzzles"] if not p["act"]], [])
            self.assertEqual(len({p["act"] for p in export["puzzles"]}), acts)
            self.assertAlmostEqual(total / longest_chain(export), width, delta=width / 4, msg=(total, acts))

        self.sweep(1, check)

    def test_any_small_total_is_exact(self):
        self.sweep(2, lambda seed: self.fill({"seed": seed, "growth": {"puzzles": 1 + seed % 12}}))

    def test_partial_outlines(self):
        self.sweep(5, lambda seed: self.fill(partial_outline(seed)))

    def test_blank_outlines(self):
        self.sweep(1, lambda seed: self.fill(make_outline.make_outline(40, seed, 1 + seed % 2 / 2), "--no-grow"))

    def test_any_drawn_shape(self):
        puzzles, links = [], []
        for n_needs in (0, 1, 3, 8):
            for n_gives in (0, 1, 3, 8):
                hub = {"id": f"hub-{n_needs}-{n_gives}"}
                hub["needs"] = [{"id": f"n{i}"} for i in range(n_needs)]
                hub["gives"] = [{"id": f"g{i}"} for i in range(n_gives)]
                puzzles.append(hub)
                for need in hub["needs"]:
                    puzzles.append({"id": f"{hub['id']}-{need['id']}", "gives": [{"id": "g"}]})
                    links.append({"from": puzzles[-1]["id"], "give": "g", "to": hub["id"], "need": need["id"]})
        self.fill({"puzzles": puzzles, "links": links}, "--no-grow")

    def test_keep_three_and_reroll_the_rest(self):
        def check(seed):
            rng = random.Random(seed)
            growth = {"puzzles": rng.choice([20, 40, 60]), "acts": rng.randint(1, 4), "width": 3}
            self.run_cli("fill", self.write_outline({"seed": seed, "growth": growth}), "-o", "first.macguffin")
            first = load(self.folder / "first.macguffin")
            for puzzle in rng.sample(first["puzzles"], 3):
                keep(first, puzzle)
            _, export = self.fill(check_adventure.designers_part(first), "--reroll")
            self.assertEqual(len(check_adventure.ancestors(export, {export["goal"]})), growth["puzzles"])

        self.sweep(1, check)

    def test_one_pin_changes_little(self):
        def check(seed):
            rng = random.Random(seed)
            self.run_cli("fill", self.write_outline({"seed": seed}), "-o", "first.macguffin", "--puzzles", 300)
            first = load(self.folder / "first.macguffin")
            before = dict(generated_values(first))
            puzzle = rng.choice([p for p in first["puzzles"] if p.get("gives")])
            claim(puzzle)
            if seed % 2:
                template = rng.choice([t for t in first["templates"] if t.get("gives") and "kind" not in t])
                claim(template)
                puzzle["template"] = template["id"]
            else:
                first["items"].append({"id": "own", "name": "own thing", "tags": [rng.choice(["key", "odd"])]})
                claim(puzzle["gives"][0])
                puzzle["gives"][0]["item"] = "own"
            self.run_cli("fill", self.write_outline(first), "-o", "second.macguffin")
            second = load(self.folder / "second.macguffin")
            after = dict(generated_values(second))
            self.assertLess(sum(after.get(path) != value for path, value in before.items()), len(before) * 0.05)
            designers = check_adventure.designers_part(first)
            self.assertEqual(check_adventure.faults(designers, second, self.export("second.macguffin", "--draft")), [])

        self.sweep(1, check)

    def test_the_same_bytes_in_any_locale_and_from_a_reroll(self):
        source = EXAMPLES / "desert.macguffin"
        self.run_cli("fill", source, "-o", "a.macguffin", "--seed", 5)
        self.run_cli("fill", source, "-o", "other.macguffin", "--seed", 6)
        self.run_cli("fill", "other.macguffin", "-o", "b.macguffin", "--seed", 5, "--reroll", env={"LC_ALL": "C"})
        self.assertEqual((self.folder / "a.macguffin").read_bytes(), (self.folder / "b.macguffin").read_bytes())
        self.assertNotEqual(
            load(self.folder / "a.macguffin")["puzzles"], load(self.folder / "other.macguffin")["puzzles"]
        )

    def test_too_few_keys_names_the_doors_and_not_the_parrot(self):
        said = self.run_cli("fill", EXAMPLES / "too-few-keys.macguffin", "-o", "out.macguffin", status=1).stderr
        for name in ("red door", "green door", "blue door", "brass key", "iron key"):
            self.assertIn(name, said)
        self.assertNotIn("parrot", said)
        self.assertFalse((self.folder / "out.macguffin").exists())

    def test_the_log_lists_every_generated_value(self):
        filled, _ = self.fill(load(EXAMPLES / "desert.macguffin"), "--log", "log.tsv")
        rows = [line.split("\t") for line in (self.folder / "log.tsv").read_text(encoding="utf-8").splitlines()[1:]]
        self.assertTrue(all(len(row) == 6 and all(row) for row in rows))
        logged = {(row[0], row[1]) for row in rows}
        for path, value in generated_values(filled):
            if value is not True and path[-2] != "count":
                self.assertIn(("/".join(path[:-2]), ".".join(filter(None, path[-2:]))), logged)
