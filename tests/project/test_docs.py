"""The manual's links lead somewhere, its commands run, and its files open."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ.get("MACGUFFIN_BUILD_DIR", ROOT / "_build")) / "src" / "cli"
PAGES = sorted([*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")])


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.DOTALL | re.MULTILINE)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Manual(unittest.TestCase):
    def shell(self, script, folder):
        environment = os.environ | {"PATH": f"{PROGRAMS}:{os.environ['PATH']}", "XDG_DATA_HOME": str(folder)}
        done = subprocess.run(["sh", "-ec", script], cwd=folder, env=environment, capture_output=True, text=True)
        self.assertEqual(done.returncode, 0, script + done.stderr)
        return done

    def test_links(self):
        for page in PAGES:
            for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
                with self.subTest(page=page.name, link=f"{target}#{anchor}"):
                    path = page.parent / target if target else page
                    self.assertTrue(path.exists())
                    self.assertTrue(not anchor or anchor in anchors(path))

    def test_readme_lists_every_page(self):
        readme = (ROOT / "README.md").read_text()
        self.assertEqual([page.name for page in PAGES if page.parent != ROOT and f"docs/{page.name}" not in readme], [])

    def test_commands_run(self):
        """A page's commands run in order, in a folder with the examples, the samples and a draw.io chart."""
        n_run = 0
        for page in PAGES:
            with self.subTest(page=page.name), tempfile.TemporaryDirectory() as folder:
                for source in (
                    *(ROOT / "tests" / "examples").iterdir(),
                    *(ROOT / "data" / "samples").glob("*.macguffin"),
                ):
                    shutil.copy(source, folder)
                Path(folder, "tests").symlink_to(ROOT / "tests")
                shutil.copy(min(ROOT.glob("tests/fuzz/seeds/drawio/*")), Path(folder, "chart.drawio"))
                for script in blocks(page, "sh"):
                    if "macguffin-cli " in script:
                        self.shell(script, folder)
                        n_run += 1
        self.assertGreater(n_run, 0)

    def test_whole_files_open(self):
        for page in PAGES:
            for text in (block for block in blocks(page, "json") if '"format"' in block):
                with self.subTest(page=page.name), tempfile.TemporaryDirectory() as folder:
                    if json.loads(text)["format"] == "macguffin-pack":
                        packs = Path(folder, "macguffin", "packs")
                        packs.mkdir(parents=True)
                        (packs / "shown.macguffin-pack").write_text(text)
                        text = json.dumps({"format": "macguffin-outline", "version": 1, "packs": ["shown", "classic"]})
                    Path(folder, "shown.macguffin").write_text(text)
                    self.assertEqual(self.shell("macguffin-cli export shown.macguffin -o game.json", folder).stderr, "")
