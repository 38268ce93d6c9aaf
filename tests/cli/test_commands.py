"""The command line itself: its statuses, its messages, and what it leaves untouched."""

import json
import os
import resource
import shutil
import signal
import subprocess

from command import CLI, EXAMPLES, CommandTest, load

DESERT = EXAMPLES / "desert.macguffin"


class Calls(CommandTest):
    def test_wrong_calls(self):
        for arguments, cause in (
            ([], "Usage"),
            (["draw", DESERT], "Usage"),
            (["fill", DESERT], "-o"),
            (["check"], "one file"),
            (["check", DESERT, DESERT], "one file"),
            (["check", DESERT, "--fresh"], "--fresh"),
            (["fill", DESERT, "-o", "out", "--seed", "4294967296"], "--seed"),
            (["fill", DESERT, "-o", "out", "--puzzles", "many"], "--puzzles"),
            (["fill", DESERT, "-o", "out", "--log", "out"], "log"),
            (["export", DESERT, "-o", "out.docx"], ".json"),
            (["export", DESERT, "-o", "out.png", "--tiled"], ".pdf"),
            (["check", "missing.macguffin"], "missing.macguffin"),
            (["check", "."], "directory"),
            (["layout", DESERT, "-o", "nowhere/out"], "nowhere/out"),
        ):
            self.assertIn(cause, self.run_cli(*arguments, status=2).stderr)
        self.assertEqual(os.listdir(self.folder), [])

    def test_help(self):
        self.assertIn("export", self.run_cli("--help").stdout)
        self.assertIn("--no-grow", self.run_cli("fill", "--help").stdout)

    def test_needs_no_gtk(self):
        self.assertNotIn("libgtk", subprocess.check_output(["ldd", CLI], text=True))


class Files(CommandTest):
    def test_import_keeps_its_source(self):
        (self.folder / "chart.dot").write_text("digraph { a -> b }")
        (self.folder / "link.dot").symlink_to("chart.dot")
        for command, name in ("layout", "./chart.dot"), ("export", "link.dot"):
            self.assertIn("source", self.run_cli(command, "chart.dot", "-o", name, status=2).stderr)
        self.assertEqual((self.folder / "chart.dot").read_text(), "digraph { a -> b }")

    def test_saved_file_saves_the_same(self):
        self.run_cli("export", EXAMPLES / "from-nothing.macguffin", "--puzzles", 24, "-o", "a.macguffin")
        for command in "layout", "fill", "export":
            self.run_cli(command, "a.macguffin", "-o", "b.macguffin")
            self.assertEqual((self.folder / "a.macguffin").read_text(), (self.folder / "b.macguffin").read_text())

    def test_full_disk_leaves_the_old_file(self):
        def limit_size():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))

        path = shutil.copy(DESERT, self.folder)
        done = subprocess.run([CLI, "fill", path, "-o", path], preexec_fn=limit_size, capture_output=True, text=True)
        self.assertEqual((done.returncode, load(path), os.listdir(self.folder)), (2, load(DESERT), [DESERT.name]))
        self.assertIn(DESERT.name, done.stderr)

    def test_huge_file_is_refused(self):
        with open(self.folder / "huge.macguffin", "wb") as file:
            file.truncate(1 << 32)
        self.assertIn("256", self.run_cli("check", "huge.macguffin", status=2).stderr)

    def test_names_survive_the_c_locale(self):
        source = self.write_outline({"puzzles": [{"id": "a", "title": "Öffne 鍵"}]}, "größe.macguffin")
        self.assertIn("Öffne 鍵", self.run_cli("check", source, env={"LC_ALL": "C"}).stdout)


class Check(CommandTest):
    def test_open_is_no_problem(self):
        for example in EXAMPLES.glob("*.macguffin"):
            problems = json.loads(self.run_cli("check", example, "--json").stdout)["problems"]
            self.assertLessEqual({p["severity"] for p in problems}, {"hint"})

    def test_cycle_fails_check_but_not_fill(self):
        (self.folder / "loop.dot").write_text("digraph { a -> b -> c -> b; c -> d }")
        report = json.loads(self.run_cli("check", "loop.dot", "--json", status=1).stdout)
        self.assertEqual(
            (report["problems"][0]["code"], sorted(report["problems"][0]["paths"])),
            ("cycle", ["puzzles/b", "puzzles/c"]),
        )
        for command in "fill", "layout":
            self.assertIn("cycle", self.run_cli(command, "loop.dot", "-o", "out.macguffin").stderr)
            self.assertEqual(len(load(self.folder / "out.macguffin")["links"]), 4)

    def test_notices(self):
        notices = self.run_cli("check", self.write_outline({"packs": ["mine"], "titel": "x"})).stderr
        self.assertRegex(notices, "(?s)titel.*“title”.*“mine”")
