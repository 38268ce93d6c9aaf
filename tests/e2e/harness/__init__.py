"""Drives the real editor on a private display, with mouse and keys.

    class Titles(EditorTest):
        def test_a_title_is_saved(self):
            editor = self.start({"puzzles": [{"id": "door"}]})
            editor.find("Title", "text").fill("Open the door")
            self.assertEqual(editor.save()["puzzles"][0]["title"], "Open the door")

`Editor` also works on its own, as a context manager. The program is taken from
$MACGUFFIN_BUILD_DIR, or else from _build.
"""

from .accessible import Node
from .desktop import wait_for
from .editor import BUILD_DIR, EXAMPLES, SOURCE_DIR, Editor, EditorTest

__all__ = ["BUILD_DIR", "EXAMPLES", "SOURCE_DIR", "Editor", "EditorTest", "Node", "wait_for"]
