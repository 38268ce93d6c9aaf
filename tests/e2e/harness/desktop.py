"""A private X display with a window manager and a message bus, shared by the tests of one process."""

import atexit
import ctypes
import functools
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from gi.repository import Gio, GLib

SCREEN = os.environ.get("MACGUFFIN_SCREEN", "1400x900")
PATIENCE = float(os.environ.get("MACGUFFIN_PATIENCE", 20))  # seconds; only a failing test waits that long
GAVE_UP = "gave up waiting for"

# One bus serves as both the session's and AT-SPI's. It can start nothing but the accessibility
# registry, so no portal or daemon of the host takes part.
BUS_CONFIG = """<busconfig>
  <type>session</type>
  <listen>unix:dir={folder}</listen>
  <servicedir>/usr/share/dbus-1/accessibility-services</servicedir>
  <policy context="default">
    <allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>
  </policy>
</busconfig>"""

# Openbox's own key bindings would take shortcuts from the editor.
OPENBOX_CONFIG = """<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew></focus>
  <mouse><context name="Client">
    <mousebind button="Left" action="Press"><action name="Focus"/><action name="Raise"/></mousebind>
  </context></mouse>
</openbox_config>"""


def attempt(condition):
    """A widget that vanishes while it is being read means that the window is still changing."""
    try:
        return condition()
    except GLib.Error as error:
        if error.matches(Gio.dbus_error_quark(), Gio.DBusError.UNKNOWN_METHOD):
            return None
        raise


def wait_for(condition, what="a condition", timeout=PATIENCE):
    """Polls until `condition` returns something true, and returns that."""
    deadline = time.monotonic() + timeout
    pause = 0.01
    while not (result := attempt(condition)):
        if time.monotonic() > deadline:
            raise AssertionError(f"{GAVE_UP} {what}")
        time.sleep(pause)
        pause = min(pause * 1.5, 0.25)
    return result


def thread_cpu_ms(pid):
    """The CPU time that a process has spent on its main thread."""
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e6


def process_cpu_ms(pid):
    """The same for all its threads, living and ended."""
    clock = ctypes.c_int()
    ctypes.CDLL(None).clock_getcpuclockid(pid, ctypes.byref(clock))
    return time.clock_gettime(clock.value) * 1e3


class Desktop:
    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="macguffin-desktop-"))
        self._processes = []
        atexit.register(self._stop)

        private = ("DBUS_", "XDG_", "WAYLAND_", "AT_SPI_", "GTK_", "LC_", "LANG")
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(private)}
        self.env.update(
            HOME=str(self.folder),
            LC_ALL="C.UTF-8",
            XDG_DATA_DIRS=os.environ.get("XDG_DATA_DIRS", "/usr/local/share:/usr/share"),
            XDG_RUNTIME_DIR=str(self.folder),
        )
        self._start_display()
        self._start_bus()
        self._start_window_manager()

    def _spawn(self, *command):
        process = subprocess.Popen(command, env=self.env, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self._processes.append(process)
        return process

    def _start_display(self):
        server = self._spawn("Xvfb", "-displayfd", "1", "-screen", "0", f"{SCREEN}x24", "-nolisten", "tcp", "-noreset")
        self.env["DISPLAY"] = ":" + server.stdout.readline().strip()

    def _start_bus(self):
        config = self.folder / "bus.conf"
        config.write_text(BUS_CONFIG.format(folder=self.folder))
        self.env["AT_SPI_BUS_ADDRESS"] = address = f"unix:path={self.folder}/bus"
        self._spawn(
            "dbus-daemon", f"--config-file={config}", f"--address={address}", "--print-address"
        ).stdout.readline()
        self.env["DBUS_SESSION_BUS_ADDRESS"] = address
        flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
        self.bus = Gio.DBusConnection.new_for_address_sync(address, flags, None, None)

    def _start_window_manager(self):
        config = self.folder / "openbox.xml"
        config.write_text(OPENBOX_CONFIG)
        self._spawn("openbox", "--config-file", config, "--startup", "echo ready").stdout.readline()

    def _stop(self):
        for process in reversed(self._processes):
            process.terminate()
            process.wait()
            process.stdout.close()
        shutil.rmtree(self.folder, ignore_errors=True)

    def run(self, *command, check=True):
        command = [str(word) for word in command]
        return subprocess.run(command, env=self.env, check=check, capture_output=True, text=True).stdout

    def copy_text(self, text):
        """Puts text on the clipboard, as another program would."""
        path = self.folder / "clipboard"
        path.write_text(text)
        self._spawn("xclip", "-quiet", "-selection", "clipboard", path)
        wait_for(lambda: self.run("xclip", "-out", "-selection", "clipboard", check=False) == text, "the clipboard")

    def xdotool(self, *words, check=True):
        return self.run("xdotool", *words, check=check)


@functools.cache
def desktop():
    return Desktop()
