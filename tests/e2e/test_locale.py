"""Both programs in German, whose numbers have a decimal comma; and the window at its tightest."""

import json
import subprocess
import tempfile
from pathlib import Path

from harness import BUILD_DIR, SOURCE_DIR, EditorTest
from harness.desktop import desktop

CLI = BUILD_DIR / "src" / "cli" / "macguffin-cli"
SAMPLES = SOURCE_DIR / "data" / "samples"
SMALL_SCREEN = (1024, 600)

# Each page, and the name of something on it.
PAGES = {
    "Chart": "Rätseldiagramm",
    "World": "Weltkarte",
    "Stages": "Netz der Szenen",
    "Library": "Bibliothek durchsuchen",
    "Play": "Schritt zurück",
}

# Names and fractions come from the packs, from the program where there is no pack, and from an import.
OUTLINE = {"format": "macguffin-outline", "version": 1, "world": {}}
PRICED = {"id": "größe", "title": "Pay {price}", "vars": {"price": {"float": [1, 1.99]}}}
SOURCES = {
    "grown.macguffin": json.dumps(OUTLINE | {"growth": {"puzzles": 12, "acts": 2, "width": 1.5}}),
    "bare.macguffin": json.dumps(OUTLINE | {"packs": [], "puzzles": [PRICED]}),
    "states.mmd": "stateDiagram-v2\n[*] --> Größe\nGröße --> [*]\n",
}


class German(EditorTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        subprocess.run(["localedef", "-i", "de_DE", "-f", "UTF-8", cls.scratch / "de_DE.UTF-8"], check=True)
        cls.english = {"LC_ALL": "C.UTF-8"}
        cls.german = {
            "LC_ALL": "de_DE.UTF-8",
            "LOCPATH": str(cls.scratch),
            "MACGUFFIN_LOCALEDIR": str(BUILD_DIR / "po"),
        }

    def run_cli(self, language, *arguments):
        env = desktop().env | language
        return subprocess.run([CLI, *arguments], env=env, check=True, capture_output=True, encoding="utf-8").stdout

    def test_a_report_is_german(self):
        self.assertRegex(self.run_cli(self.german, "check", SAMPLES / "moon.macguffin"), r"Breite: \d+,\d\n")

    def assert_same_file(self, command, source, extension):
        output = self.scratch / f"out.{extension}"
        self.run_cli(self.english, command, source, "-o", output)
        expected = output.read_bytes()
        self.run_cli(self.german, command, source, "-o", output)
        self.assertEqual(output.read_bytes(), expected, f"{command} {source.name} as {extension}")

    def test_files_are_the_same_in_every_language(self):
        for name, text in SOURCES.items():
            source = self.scratch / name
            source.write_text(text, encoding="utf-8")
            self.assert_same_file("fill", source, "macguffin")
            self.assert_same_file("layout", source, "macguffin")
            self.assert_same_file("export", source, "json")
        for extension in "tmj", "dot", "graphml", "mmd", "csv":
            self.assert_same_file("export", self.scratch / "grown.macguffin", extension)

    def test_every_page_fits_a_small_screen_with_large_text_from_right_to_left(self):
        editor = self.start(
            SAMPLES / "larkreach.macguffin",
            env=self.german | {"GTK_DEBUG": "invert-text-dir"},
            gtk_settings={"gtk-font-name": "Cantarell 14"},
            size=SMALL_SCREEN,
        )
        self.assertGreater(editor.find("Seitenleiste").extents[0], editor.find("Hauptmenü").extents[0])
        for page, landmark in PAGES.items():
            editor.show_page(page)
            editor.find(landmark)
            self.assertEqual(editor.size, SMALL_SCREEN, page)
