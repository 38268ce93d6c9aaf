"""What `meson install` puts down is valid, and works from there.

MACGUFFIN_PREFIX names an installation to try; without it, the build is installed in a scratch folder.
"""

import json
import os
import re
import subprocess
import tempfile
from pathlib import Path

from harness import EditorTest
from harness.editor import APP_ID, BUILD_DIR, EXAMPLES, SOURCE_DIR


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


class Installed(EditorTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        cls.prefix = Path(os.environ.get("MACGUFFIN_PREFIX") or cls.install())
        cls.share = cls.prefix / "share"
        cls.env = {
            "PATH": f"{cls.prefix}/bin:{os.environ['PATH']}",
            "XDG_DATA_DIRS": f"{cls.share}:{os.environ.get('XDG_DATA_DIRS', '/usr/share')}",
        }

    @classmethod
    def install(cls):
        run("meson", "install", "-C", BUILD_DIR, "--no-rebuild", "--destdir", cls.scratch)
        (program,) = cls.scratch.rglob("bin/macguffin")
        share = program.parents[1] / "share"
        run("glib-compile-schemas", "--strict", share / "glib-2.0" / "schemas")
        run("update-mime-database", share / "mime", stderr=subprocess.DEVNULL)
        run("update-desktop-database", share / "applications")
        return program.parents[1]

    def test_files_are_valid(self):
        self.assertEqual(run("desktop-file-validate", self.share / "applications" / f"{APP_ID}.desktop"), "")
        metainfo = self.share / "metainfo" / f"{APP_ID}.metainfo.xml"
        run("appstreamcli", "validate", "--no-net", metainfo)
        for image in re.findall(r"/(docs/images/.*)</image>", metainfo.read_text()):
            self.assertTrue((SOURCE_DIR / image).exists(), image)
        self.assertEqual(len(list(self.share.glob(f"icons/hicolor/*/apps/{APP_ID}*.svg"))), 2)
        self.assertEqual(len([json.loads(path.read_text()) for path in self.share.glob("macguffin/schemas/*")]), 3)
        self.assertTrue((self.share / "locale" / "de" / "LC_MESSAGES" / "macguffin.mo").exists())

    def test_manual_and_completion_know_every_option(self):
        cli = self.prefix / "bin" / "macguffin-cli"
        pages = {
            page.stem: run("groff", "-man", "-ww", "-Tascii", "-P-cbou", page, stderr=subprocess.STDOUT)
            for page in self.share.glob("man/man1/*.1")
        }
        self.assertCountEqual(pages, ["macguffin", "macguffin-cli"])
        self.assertNotIn("warning:", "".join(pages.values()))

        script = 'source "$0"; COMP_WORDS=("$@" --); COMP_CWORD=2; _macguffin_cli "$1"; echo "${COMPREPLY[@]}"'
        for command in "fill", "layout", "check", "export":
            offered = run(
                "bash", "-c", script, self.share / "bash-completion/completions/macguffin-cli", cli, command
            ).split()
            self.assertGreater(len(offered), 1)
            self.assertEqual([o for o in offered if o not in pages["macguffin-cli"] and o != "--help"], [])

    def test_double_click_opens_the_editor(self):
        env = os.environ | self.env | {"XDG_DATA_HOME": str(self.scratch), "XDG_CONFIG_HOME": str(self.scratch)}
        info = run("gio", "info", "-a", "standard::content-type", EXAMPLES / "desert.macguffin", env=env)
        self.assertIn("application/x-macguffin", info)
        self.assertIn(f"{APP_ID}.desktop", run("gio", "mime", "application/x-macguffin", env=env).splitlines()[0])

    def test_opens_a_sample_fills_and_exports(self):
        editor = self.start(env=self.env, wrapper=("sh", "-c", "exec macguffin"))
        editor.find(re.compile("Lighthouse")).click()
        editor.wait_title("lighthouse.macguffin")
        editor.key("ctrl+Return")
        editor.wait_idle()
        saved = editor.home / "sample.macguffin"
        editor.save_as(saved.name)
        self.assertTrue(any(puzzle.get("generated") for puzzle in json.loads(saved.read_text())["puzzles"]))

        run(self.prefix / "bin" / "macguffin-cli", "export", saved, "-o", editor.home / "game.json")
        self.assertGreater(len(json.loads((editor.home / "game.json").read_text())["walkthrough"]), 5)
