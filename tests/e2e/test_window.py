"""The window itself: the clipboard, shortcuts, what it remembers, and small or unusual screens."""

import configparser
import subprocess
import sys

from harness import EXAMPLES, EditorTest, wait_for
from harness.desktop import desktop
from harness.editor import environment

KEY_AND_DOOR = {
    "packs": [],
    "items": [{"id": "key", "name": "brass key"}],
    "puzzles": [
        {"id": "mat", "title": "Lift the mat", "gives": [{"id": "out", "item": "key"}]},
        {"id": "door", "title": "Open the door", "needs": [{"id": "in"}]},
    ],
    "links": [{"from": "mat", "give": "out", "to": "door", "need": "in"}],
}

# A window in the corner of the screen from which a file can be dragged, as from a file manager.
DRAG_SOURCE = """
import sys, gi
gi.require_versions({"Gdk": "4.0", "Gtk": "4.0"})
from gi.repository import Gdk, GLib, Gtk
uris = Gdk.ContentProvider.new_for_bytes("text/uri-list", GLib.Bytes(sys.argv[1].encode() + b"\\r\\n"))
window = Gtk.Window(title="Files", decorated=False, child=Gtk.Label(width_request=50, height_request=50))
window.get_child().add_controller(Gtk.DragSource(content=uris))
window.present()
GLib.MainLoop().run()
"""


class Clipboard(EditorTest):
    def test_puzzles_are_duplicated_and_cut_into_another_window(self):
        editor = self.start(KEY_AND_DOOR)
        editor.key("ctrl+a", "ctrl+d")
        doubled = editor.save()
        self.assertEqual(len({puzzle["id"] for puzzle in doubled["puzzles"]}), 4)
        self.assertEqual((len(doubled["links"]), len(doubled["items"])), (2, 1))

        editor.key("ctrl+x")
        self.assertEqual([puzzle["id"] for puzzle in editor.save()["puzzles"]], ["mat", "door"])

        editor.key("ctrl+n")
        editor.wait_title("Untitled Outline")
        editor.key("ctrl+v")
        editor.wait_title("• Untitled Outline")
        pasted = editor.save_as("other.macguffin")
        self.assertEqual([puzzle["title"] for puzzle in pasted["puzzles"]], ["Lift the mat", "Open the door"])
        self.assertEqual([item["name"] for item in pasted["items"]], ["brass key"])
        self.assertEqual(len(pasted["links"]), 1)

    def test_puzzles_pasted_into_a_field_go_to_the_chart(self):
        editor = self.start(KEY_AND_DOOR)
        editor.key("ctrl+a", "ctrl+c", "ctrl+f")
        field = editor.find("Search titles, items and dialogue")
        editor.key("ctrl+v")
        editor.wait_title("•")
        self.assertEqual(field.text, "")
        self.assertEqual(len(editor.save()["puzzles"]), 4)


class Shortcuts(EditorTest):
    def test_they_survive_caps_lock(self):
        editor = self.start(KEY_AND_DOOR)
        editor.key("Caps_Lock")
        self.addCleanup(editor.key, "Caps_Lock")
        editor.key("ctrl+a", "ctrl+d", "ctrl+d", "ctrl+z", "ctrl+z", "ctrl+shift+z")
        self.assertEqual(len(editor.save()["puzzles"]), 4)

    def test_search_opens_the_sidebar(self):
        editor = self.start(KEY_AND_DOOR)
        editor.key("F9", "ctrl+f")
        editor.type("door")
        field = editor.find("Search titles, items and dialogue")
        wait_for(lambda: field.text == "door", "the search field to take the keys")

    def test_they_are_listed(self):
        editor = self.start()
        editor.key("ctrl+question")
        editor.dialog("Keyboard Shortcuts").find("Repeat the last export")


class Undoing(EditorTest):
    def test_what_the_inspector_shows_may_vanish(self):
        editor = self.start(KEY_AND_DOOR)
        editor.key("Home", "a", "x", "Return")
        editor.find("Inspector", "group").find("x", "label")
        editor.key("ctrl+z")
        self.assertEqual(len(editor.save()["puzzles"]), 2)


class Dropping(EditorTest):
    def test_a_dropped_file_opens(self):
        editor = self.start()
        target = editor.find("Chart Your Adventure").point()
        command = [sys.executable, "-c", DRAG_SOURCE, (EXAMPLES / "ruins.macguffin").as_uri()]
        # Python has the system's GTK, which may not be the one that the harness's module was built for.
        env = environment(editor.home) | {"GIO_EXTRA_MODULES": ""}
        files = subprocess.Popen(command, env=env, stderr=subprocess.DEVNULL)
        self.addCleanup(files.wait)
        self.addCleanup(files.kill)
        editor.wait_title("Files")
        desktop().xdotool("getactivewindow", "windowmove", "--sync", 0, 0)

        editor.drag((20, 20), target, release=False)
        editor.drag(target, (target[0] + 30, target[1]))
        wait_for(lambda: [window.name for window in editor.children] == ["ruins.macguffin"], "the file to open")


class Looks(EditorTest):
    def test_size_and_panels_are_remembered(self):
        editor = self.start(KEY_AND_DOOR, size=(1100, 640))
        editor.key("F9", "ctrl+q")
        editor.wait_exit()
        settings = configparser.ConfigParser()
        settings.read(editor.home / ".config/glib-2.0/settings/keyfile")
        self.assertEqual(settings["io/github/macguffin/Macguffin"]["show-sidebar"], "false")

        again = self.start(editor.path, home=editor.home)
        self.assertEqual(again.size, (1100, 640))
        self.assertFalse(again.find("Sidebar", "button").has_state("pressed"))
        self.assertTrue(again.find("Inspector", "button").has_state("pressed"))

    def test_every_page_fits_a_small_screen_right_to_left_with_large_text_and_high_contrast(self):
        editor = self.start(
            EXAMPLES / "desert.macguffin",
            size=(1024, 600),
            env={"ADW_DEBUG_HIGH_CONTRAST": "1", "GTK_DEBUG": "invert-text-dir"},
            gtk_settings={"gtk-xft-dpi": 120 * 1024},
        )
        for page in ("World", "Stages", "Library", "Play", "Chart"):
            editor.show_page(page)
            editor.wait_idle()
            self.assertEqual(editor.size, (1024, 600), page)
