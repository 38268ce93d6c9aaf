"""Includes point only up the list of layers, and only the editor knows GTK."""

import re
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2] / "src"
LAYERS = ["model", "analysis", "generate", "layout", "render", "formats", "pipeline", "cli", "app"]


def includes():
    for path in sorted(SOURCE.rglob("*.[ch]")):
        for header in re.findall(r'^#include ["<](.*)[">]', path.read_text(), re.MULTILINE):
            yield path.relative_to(SOURCE), header


class Layers(unittest.TestCase):
    def test_every_folder_is_a_layer(self):
        self.assertCountEqual([path.name for path in SOURCE.iterdir() if path.is_dir()], LAYERS)

    def test_includes_point_up(self):
        below = {layer: LAYERS[i + 1 :] for i, layer in enumerate(LAYERS)}
        self.assertEqual([(p, h) for p, h in includes() if h.split("/")[0] in [*below[p.parts[0]], ".."]], [])

    def test_only_the_editor_knows_gtk(self):
        users = {path.parts[0] for path, header in includes() if re.match("gtk|gdk|gsk|adwaita", header)}
        self.assertEqual(users, {"app"})

    def test_layout_knows_no_outline(self):
        used = {
            header for path, header in includes() if path.parts[0] == "layout" and header.split("/")[0] in LAYERS[:3]
        }
        self.assertLessEqual(used, {"model/mg-basics.h", "model/mg-limits.h", "model/mg-random.h"})
