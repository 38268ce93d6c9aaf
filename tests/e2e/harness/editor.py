"""A running editor with a home folder of its own."""

import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from gi.repository import GLib

from .accessible import Node, call
from .desktop import GAVE_UP, desktop, wait_for

SOURCE_DIR = Path(__file__).resolve().parents[3]
BUILD_DIR = Path(os.environ.get("MACGUFFIN_BUILD_DIR", SOURCE_DIR / "_build"))
EXAMPLES = SOURCE_DIR / "tests" / "examples"

APP_ID = "io.github.macguffin.Macguffin"
ROOT_PATH = "/org/a11y/atspi/accessible/root"
COMPLAINT = re.compile(r"CRITICAL|WARNING \*\*|Sanitizer|runtime error:")
DRAG_STEPS = 6
DOUBLE_CLICK_TIME = 0.42  # seconds; a sooner click may count as the second of two, which lists ignore
GTK_SETTINGS = {"gtk-enable-animations": 0, "gtk-cursor-blink": 0, "gtk-font-name": "Cantarell 11"}

# With no compositor, GTK draws a solid border round a window and leaves it out of coordinates.
BORDER = 5


class Editor(Node):
    """The root of the application's widgets, with the mouse and the keyboard.

    `source` is a file, which is copied into the home folder, or the members of an outline; without
    one the welcome page shows. `home` is that of an earlier editor, to carry on from it.
    """

    def __init__(self, source=None, *, dark=False, size=None, env=None, gtk_settings=None, home=None, wrapper=()):
        self._own_home = None if home else tempfile.TemporaryDirectory(prefix="macguffin-home-")
        self.home = Path(home or self._own_home.name)
        self.path = self._place(source)
        self._last_click = 0
        self._log = tempfile.TemporaryFile("a+", errors="replace")
        self._write_gtk_settings(GTK_SETTINGS | (gtk_settings or {}))
        self.process = subprocess.Popen(
            [*wrapper, BUILD_DIR / "src" / "app" / "macguffin", *([self.path] if self.path else [])],
            cwd=self.home,
            env=environment(self.home, dark) | (env or {}),
            stderr=self._log,
        )
        try:
            super().__init__(self, (wait_for(self._find_bus_name, "the editor to start"), ROOT_PATH))
            wait_for(lambda: self.check_running() or self._active_window(), "a window")
            if size:
                self.resize(*size)
            self.wait_idle()
        except BaseException:
            self.kill()
            raise

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.close()

    # Starting and stopping

    def _place(self, source):
        if source is None:
            return None
        if isinstance(source, dict):
            path = self.home / "outline.macguffin"
            path.write_text(json.dumps({"format": "macguffin-outline", "version": 1} | source))
            return path
        return source if self.home in Path(source).parents else Path(shutil.copy(source, self.home))

    def _write_gtk_settings(self, settings):
        path = self.home / ".config" / "gtk-4.0" / "settings.ini"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("[Settings]\n" + "".join(f"{name}={value}\n" for name, value in settings.items()))

    def _find_bus_name(self):
        self.check_running()
        bus = ("org.freedesktop.DBus", "/", "org.freedesktop.DBus")
        try:
            for name, _ in call("org.a11y.atspi.Registry", ROOT_PATH, "org.a11y.atspi.Accessible", "GetChildren")[0]:
                if call(*bus, "GetConnectionUnixProcessID", "s", name)[0] == self.process.pid:
                    return name
        except GLib.Error:
            pass  # the registry still lists an editor that has gone
        return None

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def check_running(self):
        if self.process.poll() is not None:
            raise AssertionError(f"the editor ended with status {self.process.returncode}\n{self.log}")

    def wait_exit(self):
        wait_for(lambda: self.process.poll() is not None, "the editor to quit")

    def kill(self):
        """Ends the editor as a crash would."""
        self.process.kill()
        self.process.wait()

    def close(self):
        """Ends the editor, and fails if it crashed or complained."""
        crashed = self.process.poll() not in (None, 0, -9)
        self.kill()
        log = self.log
        self._log.close()
        if self._own_home:
            self._own_home.cleanup()
        if crashed or COMPLAINT.search(log):
            raise AssertionError(f"the editor ended with status {self.process.returncode}\n{log}")

    # Windows

    def _active_window(self):
        return desktop().xdotool("getactivewindow", "getwindowpid", check=False).strip() == str(self.process.pid)

    @property
    def title(self):
        """The title of the window that has the keyboard."""
        return desktop().xdotool("getactivewindow", "getwindowname", check=False).strip()

    def wait_title(self, text):
        wait_for(lambda: self.check_running() or text in self.title, f"a window titled {text!r}")

    @property
    def size(self):
        """The width and height of the largest window."""
        _, _, width, height = max(self._surfaces(), key=lambda box: box[2] * box[3])
        return width - 2 * BORDER, height - 2 * BORDER

    def resize(self, width, height):
        desktop().xdotool("getactivewindow", "windowsize", "--sync", width + 2 * BORDER, height + 2 * BORDER)

    def wait_idle(self):
        """Waits until no file is being read or written and no generator runs."""

        def busy():
            self.check_running()
            path = "/" + APP_ID.replace(".", "/")
            return call(APP_ID, path, "org.freedesktop.DBus.Properties", "Get", "ss", "org.gtk.Application", "Busy")[0]

        def asleep():
            return Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(") ")[2].startswith("S")

        # It answers between two events, so keys may still be queued unless it has gone to sleep.
        wait_for(lambda: not busy() and asleep() and not busy(), "the editor to finish its work")

    def _surfaces(self):
        """The x, y, width and height of the editor's windows and popovers, from the lowest up."""
        # The search fails if a window, such as a tooltip, vanishes meanwhile.
        search = ("search", "--onlyvisible", "--pid", self.process.pid)
        windows = wait_for(lambda: self.check_running() or desktop().xdotool(*search, check=False), "a window").split()
        text = "".join(desktop().xdotool("getwindowgeometry", window, check=False) for window in windows)
        return [tuple(map(int, box)) for box in re.findall(r"Position: (-?\d+),(-?\d+).*\n.*: (\d+)x(\d+)", text)]

    def locate(self, node, x, y):
        left, top, width, height = settled(lambda: node.extents)
        origin_x, origin_y = self._origin(node)
        return (
            origin_x + left + round(width / 2 if x is None else x),
            origin_y + top + round(height / 2 if y is None else y),
        )

    def _origin(self, node):
        """GTK 4.8 does not say where a popover is, so its surface is recognised by its size."""
        surfaces = self._surfaces()
        while node.parent.parent is not None:
            if len(surfaces) > 1:
                left, top, *size = node.extents
                for x, y, *surface_size in reversed(surfaces):
                    if size == surface_size:
                        return x - left, y - top
            node = node.parent

        _, _, width, height = node.extents
        x, y, outer_width, _ = min(reversed(surfaces), key=lambda box: abs(box[2] - width) + abs(box[3] - height))
        border = (outer_width - width) // 2
        return x + border, y + border

    def screenshot(self, path):
        """Saves the largest window, with what lies over it, once it has stopped changing."""
        x, y, width, height = max(self._surfaces(), key=lambda box: box[2] * box[3])
        crop = f"{width - 2 * BORDER}x{height - 2 * BORDER}+{x + BORDER}+{y + BORDER}"

        def capture():
            desktop().run("import", "-silent", "-window", "root", "-crop", crop, "+repage", "-strip", path)
            return Path(path).read_bytes()

        settled(capture, tries=4)

    # Mouse and keys; points are on the screen, as Node.point() gives them

    def key(self, *keys):
        desktop().xdotool("key", *keys)

    def type(self, text):
        desktop().xdotool("type", "--delay", 4 if text.isascii() else 100, "--", text)

    def move(self, point):
        desktop().xdotool("mousemove", *point)

    def _mouse(self, words, hold):
        desktop().xdotool(*(["keydown", hold, *words, "keyup", hold] if hold else words))

    def click(self, point, button=1, count=1, hold=None):
        """Buttons 4 and 5 turn the wheel. `hold` is a key such as "shift"."""
        time.sleep(max(0, self._last_click + DOUBLE_CLICK_TIME - time.monotonic()))
        # A hand arrives in several motions. After a popover has closed, GTK needs the first to find the pointer.
        approach = ["mousemove", point[0] + 1, point[1], "sleep", 0.03, "mousemove", *point, "sleep", 0.02]
        self._mouse([*approach, "click", "--repeat", count, "--delay", 20, button], hold)
        self._last_click = time.monotonic()

    def drag(self, start, end, button=1, hold=None, release=True):
        words = ["mousemove", *start, "mousedown", button, "sleep", 0.05]
        for step in range(1, DRAG_STEPS + 1):
            point = [round(a + (b - a) * step / DRAG_STEPS) for a, b in zip(start, end, strict=True)]
            words += ["mousemove", *point, "sleep", 0.02]
        self._mouse(words + (["mouseup", button] if release else []), hold)

    def drag_and_drop(self, start, end):
        """A drop counts only once the editor has answered a motion over its target."""

        def icon_follows():
            self.move((end[0], end[1] + 1))
            self.move(end)
            return len(self._surfaces()) > 1

        # GTK starts the drag on a motion that comes a while after it has seen the press.
        self.drag(start, end, release=False)
        wait_for(icon_follows, "the drag to start")
        for nudge in reversed(range(DRAG_STEPS)):
            self.move((end[0] + nudge, end[1]))
            self.wait_idle()
        self.release()

    def release(self, button=1):
        desktop().xdotool("mouseup", button)

    # What designers do in every test

    def show_page(self, name):
        self.key("alt+" + str(["Chart", "World", "Stages", "Library", "Play"].index(name) + 1))

    def dialog(self, title):
        """Waits until a window whose title starts so has the keyboard, and returns it."""
        wait_for(lambda: self.check_running() or self.title.startswith(title), f"a window titled {title!r}")
        return wait_for(lambda: [window for window in self.children if window.name.startswith(title)])[-1]

    def _wait_closed(self, title):
        wait_for(lambda: self.process.poll() is not None or self.title not in (title, ""), f"{title!r} to close")

    def answer(self, question, button):
        self.dialog(question).find(button, "button").click()
        self._wait_closed(question)

    def choose_file(self, path):
        """Answers the file chooser that is about to show."""
        chooser = self.dialog(("Open", "Save", "Export", "Import", "Add"))
        title = self.title
        self.key("ctrl+l")
        chooser.find(role="text", state="focused").set_text(str(path))
        self.key("Return")
        self._wait_closed(title)

    def export(self, name):
        """Exports to a new file in the home folder, in the format of its extension, and returns its path."""
        path = self.home / name
        self.key("ctrl+shift+e")
        self.dialog("Choose a Format").find(path.suffix, "label").click()
        self.choose_file(path)
        self.wait_idle()
        return path

    def _read_when_written(self, path, before):
        wait_for(lambda: self.check_running() or stamp(path) != before, f"{path.name} to be written")
        self.wait_idle()
        return json.loads(path.read_text())

    def save_as(self, name):
        """Saves to a new file in the home folder, and returns its JSON."""
        self.wait_idle()
        self.path = self.home / name
        self.key("ctrl+shift+s")
        self.choose_file(self.path)
        return self._read_when_written(self.path, None)

    def save(self):
        """Saves the outline, giving it a file if it has none, and returns its JSON."""
        if self.path is None or self.path.suffix != ".macguffin":
            return self.save_as("saved.macguffin")
        self.wait_idle()
        before = stamp(self.path)
        self.key("ctrl+s")
        return self._read_when_written(self.path, before)


def environment(home, dark=False):
    return desktop().env | {
        "ADW_DEBUG_COLOR_SCHEME": "prefer-dark" if dark else "default",
        "ADW_DISABLE_PORTAL": "1",
        # GTK leaks in its file chooser and in reading another program's clipboard, and without frame
        # pointers its leaks look like ours. test_soak.py keeps clear of both, and looks for leaks.
        "ASAN_OPTIONS": "detect_leaks=0",
        "G_DEBUG": "fatal-criticals",
        "G_SLICE": "always-malloc",
        "GDK_BACKEND": "x11",
        "GDK_DEBUG": "gl-disable",  # loading a software GL driver takes longer than most tests
        "GDK_DISABLE": "gl,vulkan",
        "GIO_EXTRA_MODULES": str(BUILD_DIR / "tests" / "e2e" / "module"),
        "GIO_USE_VFS": "local",
        "GSETTINGS_BACKEND": "keyfile",
        "GSK_RENDERER": "cairo",
        "HOME": str(home),
        "XDG_CACHE_HOME": str(desktop().folder / "cache"),
    }


def settled(read, tries=50):
    """Reads until two readings agree."""
    last = read()
    for _ in range(tries):
        last, before = read(), last
        if last == before:
            break
    return last


def stamp(path):
    return (path.stat().st_ino, path.stat().st_mtime_ns) if path.exists() else None


def is_mistimed(fault):
    """GTK 4.8 loses count of what is pressed when a click lands on a menu that is still opening."""
    rest = re.sub(r".*Broken accounting of active state.*", GAVE_UP, fault)
    return GAVE_UP in rest and not COMPLAINT.search(rest)


class EditorTest(unittest.TestCase):
    def run(self, result=None):
        """A click can still land between two frames, so a test that misses what it waits for has one more try.

        A wrong value, a crash or any other complaint of the editor's has none.
        """
        trial = unittest.TestResult()
        unittest.TestCase.run(type(self)(self._testMethodName), trial)
        faults = [text for _, text in trial.failures + trial.errors]

        if faults and all(is_mistimed(fault) for fault in faults):
            print(f"\nTrying {self.id()} again, after\n{faults[0]}", file=sys.stderr)
            return super().run(result)

        result.startTest(self)
        for fault in faults:
            result.addFailure(self, (AssertionError, AssertionError(fault), None))
        for _, reason in trial.skipped:
            result.addSkip(self, reason)
        if not faults and not trial.skipped:
            result.addSuccess(self)
        result.stopTest(self)
        return result

    def start(self, source=None, **options):
        """Starts an editor that is closed, and checked for complaints, when the test ends."""
        editor = Editor(source, **options)
        self.addCleanup(editor.close)
        return editor
