"""Every string can be translated, and the German translation is whole. po/update mends the lists."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MARKED = re.compile(r'\b(N?C?_|ngettext) ?\(|translatable="yes"')
SHOWN = "title|subtitle|label|tooltip-text|placeholder-text|description|heading|body|button-label"


class Translations(unittest.TestCase):
    def test_potfiles_is_complete(self):
        sources = [*ROOT.glob("src/**/*.[ch]"), *ROOT.glob("ui/**/*.ui")]
        marked = [path for path in sources if MARKED.search(path.read_text())] + list(ROOT.glob("data/*.in"))
        self.assertCountEqual(
            (ROOT / "po" / "POTFILES").read_text().split(), [str(p.relative_to(ROOT)) for p in marked]
        )

    def test_templates_mark_their_text(self):
        unmarked = rf'<(?:property|attribute) name="(?:{SHOWN})">(?!Macguffin<)[^<]*[a-z]{{2}}[^<]*</'
        self.assertEqual(
            [text for path in ROOT.glob("ui/**/*.ui") for text in re.findall(unmarked, path.read_text())], []
        )

    def test_german_is_whole(self):
        with tempfile.NamedTemporaryFile(suffix=".pot") as template:
            extracted = subprocess.run([ROOT / "po" / "update", template.name], capture_output=True, text=True)
            self.assertEqual((extracted.returncode, extracted.stderr), (0, ""))
            compared = subprocess.run(["msgcmp", ROOT / "po" / "de.po", template.name], capture_output=True, text=True)
        self.assertEqual(compared.returncode, 0, compared.stderr)

    def test_translations_keep_placeholders_and_mnemonics(self):
        for language in (ROOT / "po" / "LINGUAS").read_text().split():
            path = ROOT / "po" / f"{language}.po"
            subprocess.run(["msgfmt", "--check", "--check-accelerators=_", "--output-file=/dev/null", path], check=True)
