"""Random use of the real window, which must end with no complaint and no growth in memory.

$MACGUFFIN_SOAK is the number of actions, and $MACGUFFIN_SOAK_SEED chooses them. What they meet depends on timing, so
without it only a fixed tour runs, after which the sanitizers look for leaks.
"""

import os
import random
import re
import shutil
from pathlib import Path

from harness import SOURCE_DIR, EditorTest, wait_for
from harness.desktop import desktop

N_ACTIONS = int(os.environ.get("MACGUFFIN_SOAK", 0))
SEED = int(os.environ.get("MACGUFFIN_SOAK_SEED", 1))
SAMPLE = SOURCE_DIR / "data" / "samples" / "larkreach.macguffin"
BATCH = 20
BATCHES_PER_ROUND = 12
MOST_GROWTH_KB = 30_000
PAGES = ["Chart", "Chart", "World", "Stages", "Library", "Play"]  # a batch on each in turn

# None of them opens a file chooser or closes the window.
KEYS = """
    n a b l i c x 0 1 2 plus minus bracketleft bracketright Return Return Tab Escape Escape F2 Delete Home End
    Up Down Left Right shift+Down ctrl+Up ctrl+Down alt+Right ctrl+a ctrl+c ctrl+x ctrl+v ctrl+z ctrl+z ctrl+shift+z
    ctrl+Return ctrl+r ctrl+shift+r ctrl+k ctrl+l ctrl+shift+l ctrl+s F9 shift+F9
""".split()


def memory_kb(editor):
    return int(re.search(r"RssAnon:\s+(\d+)", Path(f"/proc/{editor.process.pid}/status").read_text())[1])


def random_action(chance, window):
    def somewhere():
        return ["mousemove", "--window", window, chance.randrange(30, 1250), chance.randrange(70, 780)]

    return chance.choices(
        [
            ["key", chance.choice(KEYS)],
            [*somewhere(), "click", "--delay", 5, chance.choice([1, 1, 1, 4, 5])],
            [*somewhere(), "mousedown", 1, *somewhere(), "sleep", 0.02, *somewhere(), "mouseup", 1],
            ["key", f"alt+{chance.randint(1, 5)}"],
        ],
        weights=[24, 14, 4, 1],
    )[0]


def go_to(editor, page):
    """Backs out of any dialog or menu that the last batch left open."""

    def arrived():
        editor.key("Escape", "Escape")
        editor.wait_idle()
        editor.show_page(page)
        editor.wait_idle()
        return editor.title.endswith(SAMPLE.name) and editor.find(page, "tab").has_state("selected")

    wait_for(arrived, f"the {page} page")


def save(editor):
    # Only a change of page shows that the keys are no longer going to a menu.
    go_to(editor, "Play")
    go_to(editor, "Chart")
    editor.save()


def restore_sample(editor):
    """Pasting doubles the outline again and again, which is no fault of the editor's."""
    save(editor)
    shutil.copy(SAMPLE, editor.path)
    editor.find("Reload", "button").activate()
    editor.wait_idle()


class Soak(EditorTest):
    def test_random_actions(self):
        chance = random.Random(SEED)
        editor = self.start(SAMPLE, env={"ASAN_OPTIONS": "detect_leaks=1"})
        editor.key("ctrl+a", "ctrl+c", "Escape")  # GTK leaks when it reads an empty clipboard
        window = desktop().xdotool("getactivewindow").strip()
        memory = []

        for page in PAGES[1:]:
            go_to(editor, page)
        go_to(editor, "Chart")
        for key in "ctrl+r", "ctrl+z":
            editor.key(key)
            editor.wait_idle()

        for batch in range(1, N_ACTIONS // BATCH + 1):
            go_to(editor, PAGES[batch % len(PAGES)])
            desktop().xdotool(*(word for _ in range(BATCH) for word in random_action(chance, window)))
            editor.wait_idle()
            memory.append(memory_kb(editor))
            if batch % BATCHES_PER_ROUND == 0:
                restore_sample(editor)

        save(editor)
        editor.key("ctrl+q")  # under the sanitizers, a clean exit looks for leaks
        editor.wait_exit()
        self.assertEqual(editor.process.returncode, 0)

        # By halfway the history and the caches are full. A sanitizer holds on to what is freed.
        if N_ACTIONS >= 5000 and "ASAN_OPTIONS" not in os.environ:
            self.assertLess(memory[-1] - max(memory[: len(memory) // 2]), MOST_GROWTH_KB)
