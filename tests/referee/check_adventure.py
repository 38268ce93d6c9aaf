#!/usr/bin/env python3
"""Hold an exported adventure against the rules of play and of Fill, sharing no code with the product.

    check_adventure.py OUTLINE FILLED EXPORT [--no-grow]

OUTLINE is what the designer wrote (for an imported chart, what `layout` made of it), FILLED
what `fill` made of that (read for its library alone), EXPORT the JSON export of FILLED.
Prints each breach and exits 1 if there is one.
"""

import graphlib
import json
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

from check_world import board_faults, stage_faults, world_faults
from domains import MINTED_FLAG, Json, accepts, is_reusable

SIDES = ("needs", "gives")
PLACEHOLDER = r"\{[^{}]*\}"


def by_id(objects: list[Json] | None) -> dict[str, Json]:
    return {o["id"]: o for o in objects or []}


def ends(link: Json) -> tuple[str, str, str, str]:
    return link["from"], link["give"], link["to"], link["need"]


def designers_part(value: Any) -> Any:
    if isinstance(value, dict):
        return {k: designers_part(v) for k, v in value.items() if k != "auto"}
    if isinstance(value, list):
        return [designers_part(v) for v in value if not (isinstance(v, dict) and v.get("generated"))]
    return value


def reads_as(text: str, pinned: str) -> bool:
    """Whether the text is the pinned one with its placeholders filled."""
    parts = re.split(rf"(\{{\{{|{PLACEHOLDER})", pinned)
    pattern = "".join(r"\{" if p == "{{" else ".*" if i % 2 else re.escape(p) for i, p in enumerate(parts))
    return bool(re.fullmatch(pattern, text, re.DOTALL))


def shape(chart: Json) -> set[tuple[str, ...]]:
    puzzles = chart.get("puzzles", [])
    ports = {(p["id"], s, port["id"]) for p in puzzles for s in SIDES for port in p.get(s, [])}
    return {*ports, *((p["id"],) for p in puzzles), *map(ends, chart.get("links", []))}


def ancestors(export: Json, roots: set[str]) -> set[str]:
    """The roots and every puzzle that leads to one."""
    suppliers = defaultdict(list)
    for link in export["links"]:
        suppliers[link["to"]].append(link["from"])
    found, stack = set(roots), list(roots)
    while stack:
        fresh = set(suppliers[stack.pop()]) - found
        found |= fresh
        stack += fresh
    return found


class Referee:
    def __init__(self, outline: Json, filled: Json, export: Json) -> None:
        self.outline, self.export = designers_part(outline), export
        self.drawn = by_id(self.outline.get("puzzles"))
        self.drawn_links = {ends(k) for k in self.outline.get("links", [])}
        self.shape_before = shape(outline)
        if outline.get("packs") == []:
            filled = outline
        self.own_items = by_id(self.outline.get("items"))
        self.library = by_id(filled.get("items")) | self.own_items
        self.templates = by_id(filled.get("templates")) | by_id(self.outline.get("templates"))
        self.puzzles, self.items = by_id(export["puzzles"]), by_id(export["items"])
        self.ports = {(p["id"], port["id"]): port for p in export["puzzles"] for s in SIDES for port in p[s]}
        self.drawn_ports = {
            (i, port["id"]): port for i, p in self.drawn.items() for s in SIDES for port in p.get(s, [])
        }
        self.leaving: dict[tuple[str, str], list[Json]] = defaultdict(list)
        self.entering: dict[tuple[str, str], list[Json]] = defaultdict(list)
        for link in export["links"]:
            self.leaving[link["from"], link["give"]].append(link)
            self.entering[link["to"], link["need"]].append(link)

    def domains(self, puzzle: str, side: str, port: str) -> list[str]:
        slots = by_id(self.templates.get(self.puzzles[puzzle]["template"], {}).get(side))
        holders = self.drawn_ports.get((puzzle, port), {}), slots.get(self.ports[puzzle, port]["slot"], {})
        return [h["domain"] for h in holders if "domain" in h]

    def entry(self, item: Json) -> Json | None:
        """The library entry that an exported item must match: the designer's own, else its source."""
        return self.own_items.get(item["id"]) or (
            MINTED_FLAG if item["source"] is None else self.library.get(item["source"])
        )

    def lost_parts(self) -> Iterator[str]:
        yield from (f"puzzle {i} is lost" for i in self.drawn.keys() - self.puzzles.keys())
        yield from (f"port {k} is lost" for k in self.drawn_ports.keys() - self.ports.keys())
        kept = {ends(k) for k in self.export["links"]}
        yield from (f"link {ends(k)} is lost" for k in self.outline.get("links", []) if ends(k) not in kept)
        for side, used in (("gives", self.leaving), ("needs", self.entering)):
            ports = {(p["id"], port["id"]) for p in self.export["puzzles"] for port in p[side]}
            yield from (f"a link ends at no port: {k}" for k in used.keys() - ports)
        if len(self.ports) != sum(len(p[s]) for p in self.export["puzzles"] for s in SIDES):
            yield "two ports of a puzzle share an id"
        if len(self.puzzles) != len(self.export["puzzles"]):
            yield "two puzzles share an id"

    def pins(self) -> Iterator[str]:
        if self.outline.get("goal", self.export["goal"]) != self.export["goal"]:
            yield "the pinned goal changed"
        acts = by_id(self.export["acts"])
        for act in self.outline.get("acts", []):
            if any(acts.get(act["id"], {}).get(m) != act[m] for m in ("id", "setting") if m in act):
                yield f"pinned act {act['id']} changed"
        for pid, drawn in self.drawn.items():
            got = self.puzzles[pid]
            if "title" in drawn and not reads_as(got["title"] or "", drawn["title"]):
                yield f"{pid}: pinned title became {got['title']!r}"
            for member in ("template", "kind", "optional", "act", "setting", "place", "notes"):
                if member in drawn and drawn[member] != got[member]:
                    yield f"{pid}: pinned {member} became {got[member]!r}"
            if "position" in drawn and got["box"][:2] != drawn["position"]:
                yield f"{pid}: pinned position moved"
            for name, value in drawn.get("vars", {}).items():
                if not isinstance(value, dict) and got["vars"].get(name) != value:
                    yield f"{pid}: pinned variable {name} changed"
            for part, script in drawn.get("dialogue", {}).items():
                said = json.dumps(got["dialogue"][part], ensure_ascii=False)
                if any(word not in said for word in re.findall(r"\w+", re.sub(r"\{.*?\}", " ", script))):
                    yield f"{pid}: pinned dialogue changed"
        for key, port in self.drawn_ports.items():
            for member in ("item", "slot", "count", "reveals"):
                if member in port and self.ports[key][member] != port[member]:
                    yield f"{key}: pinned {member} {port[member]} was replaced"

    def templates_fit(self) -> Iterator[str]:
        acts = by_id(self.export["acts"])
        for pid, got in self.puzzles.items():
            drawn = self.drawn.get(pid, {})
            if not got["title"] or ("title" not in drawn and re.search(PLACEHOLDER, got["title"])):
                yield f"{pid}: title {got['title']!r} is not filled"
            setting = drawn.get("setting") or acts.get(got["act"], {}).get("setting") or got["setting"]
            if got["setting"] != setting:
                yield f"{pid}: stands in {got['setting']}, not in {setting}"
            if "title" in drawn and "template" not in drawn:
                if got["template"] or any(len(got[s]) != len(drawn.get(s, [])) for s in SIDES):
                    yield f"{pid}: the designer's own puzzle got a template or ports"
                continue
            template = self.templates.get(got["template"])
            if not template:
                yield f"{pid}: template {got['template']!r} is not in the file"
                continue
            for side in SIDES:
                slots, taken = by_id(template.get(side)), Counter(p["slot"] for p in got[side])
                if taken.keys() != slots.keys() or any(n > 1 and not slots[s].get("repeat") for s, n in taken.items()):
                    yield f"{pid}: its {side} do not fill the slots of {template['id']}"
                if "template" in drawn and any(
                    p["id"] in slots and p["slot"] != p["id"]
                    for p in got[side]
                    if "slot" not in self.drawn_ports.get((pid, p["id"]), {"slot": None})
                ):
                    yield f"{pid}: a port is not in the slot of its name"
            if setting and template.get("settings") and setting not in template["settings"]:
                yield f"{pid}: {template['id']} cannot stand in {setting}"
        pinned = Counter(p.get("template") for p in self.drawn.values())
        for tid, uses in Counter(p["template"] for p in self.puzzles.values()).items():
            if uses > max(pinned[tid], self.templates.get(tid, {}).get("limit", uses)):
                yield f"template {tid} is over its limit"

    def glue_fits(self) -> Iterator[str]:
        carriers = defaultdict(list)
        for pid, got in self.puzzles.items():
            yield from (f"{pid}.{n['id']} is not fed" for n in got["needs"] if not self.entering[pid, n["id"]])
            for give in got["gives"]:
                key, item = (pid, give["id"]), self.items.get(give["item"])
                entry = item and self.entry(item)
                if not item or not entry:
                    yield f"{key} carries nothing from the file's library"
                    continue
                entry = entry | {"id": item["id"], "source": item["source"]}
                carriers[give["item"]].append(key)
                links = self.leaving[key]
                domains = self.domains(pid, "gives", give["id"]) + [
                    d for k in links for d in self.domains(k["to"], "needs", k["need"])
                ]
                yield from (f"{key}: {give['item']} is not in {d!r}" for d in domains if not accepts(d, entry))
                yield from (f"{ends(k)} carries another item than its give" for k in links if k["item"] != give["item"])
                chosen = "item" not in self.drawn_ports.get(key, {}) or any(
                    ends(k) not in self.drawn_links for k in links
                )
                needs = {(k["to"], k["need"]) for k in links}
                if (
                    chosen
                    and len(needs) > 1
                    and any(not self.ports[n]["keep"] and "keep" not in self.drawn_ports.get(n, {}) for n in needs)
                ):
                    yield f"{key}: {give['item']} is used up twice"
        for iid, keys in carriers.items():
            if len(keys) > 1 and not all("item" in self.drawn_ports.get(k, {}) for k in keys):
                yield f"{iid} is given twice"
        for source, uses in Counter(self.items[i]["source"] for i in carriers).items():
            if source is not None and uses > self.library[source].get("stock", 1):
                yield f"{source} is over its stock"

    def needs_resolved(self) -> Iterator[str]:
        for pid, got in self.puzzles.items():
            slots = by_id(self.templates.get(got["template"], {}).get("needs"))
            for need in got["needs"]:
                key = pid, need["id"]
                carried = {k["item"] for k in self.entering[key]}
                if set(need["items"]) != carried:
                    yield f"{key}: its items are not those of its links"
                stated = (slots.get(need["slot"], {}) | self.drawn_ports.get(key, {})).get("keep")
                items = [self.items[i] for i in carried if i in self.items]
                if len(items) == 1 and need["keep"] != (
                    items[0]["kind"] != "item" or (is_reusable(items[0]) if stated is None else stated)
                ):
                    yield f"{key}: keep is not resolved"

    def items_match(self) -> Iterator[str]:
        names = Counter(item["name"] for item in self.export["items"])
        pinned = {self.ports[key]["item"] for key, port in self.drawn_ports.items() if "item" in port}
        for iid, item in self.items.items():
            entry = self.entry(item) or item
            same_tags = {t.casefold() for t in item["tags"] or []} == {t.casefold() for t in entry.get("tags") or []}
            if not same_tags or item["kind"] != entry.get("kind", "item") or is_reusable(item) != is_reusable(entry):
                yield f"item {iid} differs from its entry"
            if iid not in pinned and item["source"] not in (None, iid) and names[item["name"]] > 1:
                yield f"item {iid}: the name {item['name']!r} is not distinct"
            if not item["name"] or (iid not in pinned and item["source"] and re.search(PLACEHOLDER, item["name"])):
                yield f"item {iid}: name {item['name']!r} is not filled"

    def added_links(self) -> Iterator[str]:
        added = [k for k in self.export["links"] if ends(k) not in self.drawn_links]
        rank = {act["id"]: i for i, act in enumerate(self.export["acts"])}
        needed = ancestors(self.export, {self.export["goal"]})
        for link in added:
            giver, taker = self.puzzles[link["from"]], self.puzzles[link["to"]]
            if giver["act"] and taker["act"] and rank[giver["act"]] > rank[taker["act"]]:
                yield f"added link {ends(link)} runs to an earlier act"
            if giver["optional"] and link["to"] in needed:
                yield f"added link {ends(link)} makes an optional puzzle necessary"
        order: graphlib.TopologicalSorter[str] = graphlib.TopologicalSorter()
        for link in self.export["links"]:
            order.add(link["to"], link["from"])
        try:
            order.prepare()
        except graphlib.CycleError:
            yield from (
                f"added link {ends(k)} is on a cycle" for k in added if k["to"] in ancestors(self.export, {k["from"]})
            )

    def walkthrough(self) -> Iterator[str]:
        order = self.export["walkthrough"]
        takers = defaultdict(list)
        for need in (n for p in self.export["puzzles"] for n in p["needs"]):
            for item in need["items"]:
                takers[item].append(need)
        contested = any(len(needs) > 1 and not all(n["keep"] for n in needs) for needs in takers.values())
        expected = {self.export["goal"]} if contested else set(self.puzzles)
        if len(set(order)) != len(order) or not expected <= set(order) <= set(self.puzzles):
            yield "the walkthrough does not list every puzzle once"
            return
        held: Counter[str] = Counter()
        for pid in order:
            for need in sorted(self.puzzles[pid]["needs"], key=lambda n: (not n["keep"], len(n["items"]))):
                copies = [item for item in need["items"] for _ in range(min(held[item], need["count"]))][
                    : need["count"]
                ]
                if len(copies) < need["count"]:
                    yield f"the walkthrough solves {pid} too early"
                if not need["keep"]:
                    held.subtract(i for i in copies if self.items.get(i, {}).get("kind") == "item")
            held.update({give["item"]: give["count"] for give in self.puzzles[pid]["gives"]})

    def growth(self, grow: bool) -> Iterator[str]:
        if not grow:
            if not shape(self.export) <= self.shape_before:
                yield "--no-grow changed the chart's shape"
            return
        if len(self.puzzles) != self.outline.get("growth", {}).get("puzzles", len(self.puzzles)):
            yield f"{len(self.puzzles)} puzzles, not {self.outline['growth']['puzzles']}"
        useful = ancestors(self.export, {self.export["goal"], *self.drawn})
        for pid in self.puzzles.keys() - self.drawn.keys():
            if pid not in useful or any(not self.leaving[pid, g["id"]] for g in self.puzzles[pid]["gives"]):
                yield f"added puzzle {pid} gives something that leads nowhere"


def faults(outline: Json, filled: Json, export: Json, grow: bool = True) -> list[str]:
    referee = Referee(outline, filled, export)
    if lost := list(referee.lost_parts()):
        return lost
    found = [
        *referee.pins(),
        *referee.templates_fit(),
        *referee.glue_fits(),
        *referee.walkthrough(),
        *referee.growth(grow),
    ]
    found += [*referee.needs_resolved(), *referee.items_match(), *referee.added_links(), *board_faults(export)]
    if "world" in outline:
        found += [*world_faults(export), *stage_faults(export)] if export.get("maps") else ["there is no world"]
    return found


def load(path: str) -> Json:
    with open(path, encoding="utf-8-sig") as file:
        return json.load(file)


if __name__ == "__main__":
    outline_path, filled_path, export_path = (a for a in sys.argv[1:] if a != "--no-grow")
    breaches = faults(load(outline_path), load(filled_path), load(export_path), "--no-grow" not in sys.argv)
    print("\n".join(breaches) or "no breach")
    sys.exit(bool(breaches))
