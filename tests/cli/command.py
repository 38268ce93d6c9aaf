"""What the tests of whole commands share: the program, a scratch folder, and the referee."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
EXAMPLES = ROOT / "tests" / "examples"
CLI = Path(os.environ.get("MACGUFFIN_BUILD_DIR", ROOT / "_build")) / "src" / "cli" / "macguffin-cli"

sys.path.insert(0, str(ROOT / "tests" / "referee"))


def count_seeds(quick):
    """How many seeds a sweep tries: few, unless MACGUFFIN_SEEDS asks for more."""
    return int(os.environ.get("MACGUFFIN_SEEDS", quick))


def load(path):
    return json.loads(Path(path).read_text(encoding="utf-8"))


class CommandTest(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_cli(self, *arguments, status=0, env=None):
        """Run the program in the scratch folder. A status of None accepts any but a crash."""
        environment = os.environ | {"XDG_DATA_HOME": str(self.folder / "data"), "G_DEBUG": "fatal-warnings"}
        done = subprocess.run(
            [CLI, *map(str, arguments)],
            cwd=self.folder,
            env=environment | {"LC_ALL": "C.UTF-8"} | (env or {}),
            capture_output=True,
            encoding="utf-8",
        )
        self.assertIn(done.returncode, range(4) if status is None else [status], f"{arguments}\n{done.stderr}")
        self.assertNotIn("Sanitizer", done.stderr)
        return done

    def write_outline(self, members, name="in.macguffin"):
        path = self.folder / name
        path.write_text(json.dumps({"format": "macguffin-outline", "version": 1} | members), encoding="utf-8")
        return path

    def export(self, source, *options):
        self.run_cli("export", source, "-o", "export.json", *options)
        return load(self.folder / "export.json")
