"""Seeded outlines as a designer might leave them: some puzzles, some pins, some links, for the classic pack."""

import random

SETTINGS = ["coast", "forest", "desert", "mountain", "swamp", "city"]
DOMAINS = ["key", "food", "money", "tool", "knowledge", "item", "food | drink", "item & !key", "part", "flag"]


def draw_puzzle(rng, index, acts):
    puzzle = {"id": f"p{index}", "needs": [], "gives": []}
    if rng.random() < 0.4:
        puzzle["title"] = f"Deed {index}"
    if acts and rng.random() < 0.8:
        puzzle["act"] = acts[index * len(acts) // 16 % len(acts)]["id"]
    if rng.random() < 0.1:
        puzzle["setting"] = rng.choice(SETTINGS)
    if index > 0 and rng.random() < 0.1:
        puzzle["optional"] = True
    return puzzle


def add_port(rng, puzzle, side, chance_of_domain):
    port = {"id": f"{side[0]}{len(puzzle[side])}"}
    if rng.random() < chance_of_domain:
        port["domain"] = rng.choice(DOMAINS)
    puzzle[side].append(port)
    return port


def partial_outline(seed):
    """It has a completion: links run forwards, and only one end of a link states a domain."""
    rng = random.Random(seed)
    acts = [{"id": f"a{i}"} for i in range(rng.choice([0, 0, 1, 2, 3]))]
    for act in acts:
        if rng.random() < 0.4:
            act["setting"] = rng.choice(SETTINGS)
    puzzles = [draw_puzzle(rng, i, acts) for i in range(rng.randint(1, 16))]
    items, links = [], []
    for index, taker in enumerate(puzzles[1:], 1):
        for giver in rng.sample(puzzles[:index], min(index, rng.choice([0, 1, 1, 2, 3]))):
            plain = [g for g in giver["gives"] if g.keys() == {"id"} and g["id"] not in giver.get("notes", "")]
            shared = bool(plain) and rng.random() < 0.3
            give = rng.choice(plain) if shared else add_port(rng, giver, "gives", 0.15)
            need = add_port(rng, taker, "needs", 0 if shared or "domain" in give else 0.2)
            if "domain" in need:
                giver["notes"] = f"{giver.get('notes', '')} {give['id']}"
            elif not shared and "domain" not in give and rng.random() < 0.15:
                give["item"] = f"thing{len(items)}"
                items.append({"id": give["item"], "tags": [rng.choice(["key", "food", "odd"])]})
            if not shared and rng.random() < 0.05:
                need["count"] = 3
            links.append({"from": giver["id"], "give": give["id"], "to": taker["id"], "need": need["id"]})
    for puzzle in puzzles:
        if rng.random() < 0.25:
            add_port(rng, puzzle, "needs", 0.6)
        if rng.random() < 0.25:
            add_port(rng, puzzle, "gives", 0.4)
    outline = {"seed": seed, "acts": acts, "items": items, "puzzles": puzzles, "links": links}
    if rng.random() < 0.6:
        add_port(rng, rng.choice(puzzles), "needs", 0.5)
        outline["growth"] = {"puzzles": 2 * len(puzzles) + rng.randint(4, 40)}
    return outline
