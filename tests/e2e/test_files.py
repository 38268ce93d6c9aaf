"""Opening, saving and closing, and all that keeps work from being lost."""

import json
import os
import re
import signal

from harness import EditorTest, wait_for
from harness.desktop import desktop

DOOR = {"packs": [], "puzzles": [{"id": "door", "title": "Open the door"}]}


def outline_text(title):
    return json.dumps({"format": "macguffin-outline", "version": 1, "puzzles": [{"id": "new", "title": title}]})


def titles(outline):
    return [puzzle["title"] for puzzle in outline["puzzles"]]


def paste_puzzle(editor, title):
    desktop().copy_text(outline_text(title))
    editor.key("ctrl+v")
    editor.wait_title("•")


def drafts(home):
    return list(home.glob(".local/state/macguffin/drafts/*/outline.macguffin"))


class Opening(EditorTest):
    def test_a_new_outline_gets_a_seed_of_its_own_and_becomes_recent(self):
        editor = self.start()
        editor.find("New Outline", "button").click()
        editor.wait_title("Untitled Outline")
        first = editor.save()
        editor.wait_title("saved.macguffin")

        editor.key("ctrl+n")
        editor.wait_title("Untitled Outline")
        second = editor.save_as("second.macguffin")
        self.assertNotEqual(first["seed"], second["seed"])

        editor.key("ctrl+q")
        editor.wait_exit()
        again = self.start(home=editor.home)
        again.find("saved.macguffin", "label").click()
        again.wait_title("saved.macguffin")

    def test_a_failed_open_never_becomes_a_save(self):
        editor = self.start()
        broken = editor.home / "broken.macguffin"
        broken.write_text('{"format": "macguffin-outline",\n<<<<<<< ours')
        editor.key("ctrl+o")
        editor.choose_file(broken)
        editor.answer("Could Not Open the File", "OK")

        editor.key("ctrl+s", "ctrl+n")
        editor.wait_title("Untitled Outline")
        editor.save()
        self.assertTrue(broken.read_text().endswith("ours"))

    def test_an_import_is_saved_beside_its_source(self):
        editor = self.start()
        chart = editor.home / "chart.dot"
        chart.write_text(text := 'digraph { "Find the key" -> "Open the door" [label=key] }')
        editor.key("ctrl+o")
        editor.choose_file(chart)
        editor.wait_title("chart.dot")
        self.assertEqual(titles(editor.save()), ["Find the key", "Open the door"])
        self.assertEqual(chart.read_text(), text)

    def test_an_unknown_member_is_reported_and_kept(self):
        editor = self.start(DOOR | {"titel": "Typo"})
        editor.find("Opened With Remarks")
        self.assertEqual(editor.save()["titel"], "Typo")


class Closing(EditorTest):
    def test_unsaved_work_is_asked_about_and_quitting_waits_for_the_save(self):
        editor = self.start(DOOR)
        paste_puzzle(editor, "Oil the hinge")
        editor.key("ctrl+w")
        editor.answer("Save Changes?", "Cancel")
        editor.key("ctrl+q")
        editor.answer("Save Changes?", "Save")
        editor.wait_exit()
        self.assertEqual(titles(json.loads(editor.path.read_text())), ["Open the door", "Oil the hinge"])
        self.assertEqual(drafts(editor.home), [])

    def test_closing_during_fill_is_safe(self):
        editor = self.start({"growth": {"puzzles": 10000}})
        editor.key("ctrl+Return", "ctrl+w")
        wait_for(lambda: editor.process.poll() is not None or editor.title == "Save Changes?")
        if editor.process.poll() is None:
            editor.answer("Save Changes?", "Discard")
        editor.wait_exit()
        self.assertEqual(editor.process.returncode, 0)

    def test_a_full_disk_leaves_the_old_file_whole(self):
        # A limit on the size of files fails a write just as a full disk does.
        limited = ("sh", "-c", 'trap "" XFSZ; ulimit -f 8; exec "$@"', "sh")
        editor = self.start(DOOR | {"notes": "long " * 4000}, wrapper=limited)
        before = editor.path.read_bytes()
        paste_puzzle(editor, "Oil the hinge")
        editor.key("ctrl+w")
        editor.answer("Save Changes?", "Save")
        editor.answer("Could Not Save", "Cancel")
        editor.wait_title("• outline.macguffin")
        self.assertEqual(editor.path.read_bytes(), before)

    def test_a_read_only_folder_leaves_the_old_file_whole(self):
        # Root may write anywhere until it gives up that right.
        as_user = ("setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override") if os.geteuid() == 0 else ()
        editor = self.start(DOOR, wrapper=as_user)
        before = editor.path.read_bytes()
        paste_puzzle(editor, "Oil the hinge")
        editor.home.chmod(0o500)
        editor.key("ctrl+s")
        editor.dialog("Could Not Save").find(re.compile("outline.macguffin.*Permission denied"), "label")
        editor.answer("Could Not Save", "Cancel")
        editor.wait_title("• outline.macguffin")
        self.assertEqual(editor.path.read_bytes(), before)

        editor.home.chmod(0o700)
        self.assertEqual(titles(editor.save()), ["Open the door", "Oil the hinge"])


class ChangedOnDisk(EditorTest):
    def test_it_is_overwritten_only_on_request_and_a_reload_can_be_undone(self):
        editor = self.start(DOOR)
        paste_puzzle(editor, "Mine")
        editor.path.write_text(outline_text("Theirs"))
        editor.key("ctrl+s")
        editor.answer("File Changed on Disk", "Cancel")
        self.assertEqual(titles(json.loads(editor.path.read_text())), ["Theirs"])

        editor.find("Reload", "button").click()
        wait_for(lambda: editor.title == "outline.macguffin")
        self.assertEqual(titles(editor.save()), ["Theirs"])
        editor.key("ctrl+z")
        self.assertEqual(titles(editor.save()), ["Open the door", "Mine"])


class Recovery(EditorTest):
    def test_work_outlives_a_crash(self):
        editor = self.start(DOOR)
        before = editor.path.read_bytes()
        paste_puzzle(editor, "Oil the hinge")
        wait_for(lambda: drafts(editor.home), "a draft")
        editor.kill()
        self.assertEqual(editor.path.read_bytes(), before)

        again = self.start(editor.path, home=editor.home)
        again.answer("Recover Unsaved Work?", "Recover")
        again.wait_title("• outline.macguffin")
        self.assertEqual(titles(again.save()), ["Open the door", "Oil the hinge"])
        wait_for(lambda: not drafts(editor.home), "the draft to go")
        self.assertEqual(len(again.children), 1)

    def test_the_end_of_a_session_leaves_a_draft_until_it_is_discarded(self):
        editor = self.start(DOOR)
        paste_puzzle(editor, "Oil the hinge")
        editor.process.send_signal(signal.SIGTERM)
        editor.wait_exit()

        for answer, n_drafts in (("Later", 1), ("Discard", 0)):
            again = self.start(home=editor.home)
            again.answer("Recover Unsaved Work?", answer)
            again.key("ctrl+q")
            again.wait_exit()
            self.assertEqual(len(drafts(editor.home)), n_drafts)
