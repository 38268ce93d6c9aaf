"""Fill's verdict against clingo's on small outlines. MACGUFFIN_SEEDS=250 runs the full sweep of 500."""

import shutil
import subprocess
import unittest

from command import CommandTest, count_seeds

# isort: split
import clingo_peer
import make_outline

SATISFIABLE, UNSATISFIABLE = (10, 30), 20


@unittest.skipUnless(shutil.which("clingo"), "clingo, from the package gringo, is not installed")
class VerdictTest(CommandTest):
    def compare(self, outline):
        program = clingo_peer.encode(outline)
        peer = subprocess.run(["clingo", "-q", "--configuration=jumpy"], input=program, capture_output=True, text=True)
        self.assertIn(peer.returncode, (*SATISFIABLE, UNSATISFIABLE))
        status = 1 if peer.returncode == UNSATISFIABLE else 0
        self.run_cli("fill", self.write_outline(outline), "-o", "out.macguffin", "--no-grow", status=status)

    def test_scrambled_pins(self):
        for seed in range(count_seeds(3)):
            with self.subTest(seed=seed):
                self.compare(make_outline.make_outline(15, seed, scramble=1 + seed % 4))

    def test_tight_stock(self):
        for seed in range(74, 74 + count_seeds(4)):
            with self.subTest(seed=seed):
                self.compare(make_outline.make_outline(15, seed, slack=0, n_items=18, n_templates=8))
