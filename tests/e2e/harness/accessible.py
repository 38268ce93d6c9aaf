"""Widgets as a screen reader sees them.

This speaks AT-SPI's D-Bus interfaces itself: libatspi's cache goes stale without a main loop.
"""

import time

from gi.repository import Gio, GLib

from .desktop import desktop, wait_for

STATES = {"active": 1, "checked": 4, "expanded": 10, "focused": 12, "pressed": 20, "selected": 23, "sensitive": 24}

# Releases of GTK name some roles differently.
SETTLING_TIME = 0.05  # seconds
ROLES = {
    "push button": "button",
    "toggle button": "button",
    "entry": "text",
    "text box": "text",
    "checkbox": "check box",
    "page tab": "tab",
    "check menu item": "menu item",
    "radio menu item": "menu item",
}


def call(bus_name, path, interface, method, signature=None, *arguments):
    parameters = GLib.Variant(f"({signature})", arguments) if signature else None
    reply = desktop().bus.call_sync(bus_name, path, interface, method, parameters, None, Gio.DBusCallFlags.NONE, 60000)
    return reply.unpack()


class Node:
    """One widget. Every property is read afresh."""

    def __init__(self, editor, address, parent=None):
        self.editor = editor
        self.address = address
        self.parent = parent

    def _call(self, interface, method, *arguments):
        return call(*self.address, "org.a11y.atspi." + interface, method, *arguments)

    def _get(self, interface, name):
        properties = "org.freedesktop.DBus.Properties"
        return call(*self.address, properties, "Get", "ss", "org.a11y.atspi." + interface, name)[0]

    @property
    def name(self):
        name = self._get("Accessible", "Name")
        # GTK 4.8 says the name of a control twice if it has a mnemonic: "_Save Save".
        half = name[len(name) // 2 + 1 :]
        return half if name.replace("_", "", 1) == f"{half} {half}" else name

    @property
    def description(self):
        return self._get("Accessible", "Description")

    @property
    def role(self):
        role = self._call("Accessible", "GetRoleName")[0]
        return ROLES.get(role, role)

    @property
    def text(self):
        return self._call("Text", "GetText", "ii", 0, self._get("Text", "CharacterCount"))[0]

    @property
    def value(self):
        return self._get("Value", "CurrentValue")

    @property
    def children(self):
        return [Node(self.editor, address, self) for address in self._call("Accessible", "GetChildren")[0]]

    def has_state(self, state):
        return bool(self._call("Accessible", "GetState")[0][0] >> STATES[state] & 1)

    @property
    def extents(self):
        """The x, y, width and height within the window."""
        return self._call("Component", "GetExtents", "u", 1)[0]

    def walk(self):
        """Yields all that is inside, in order, less what vanishes meanwhile."""
        try:
            children = self.children
        except GLib.Error:
            return
        for child in children:
            yield child
            yield from child.walk()

    def _matches(self, name, role, state=None):
        try:
            if name is not None and not (self.name == name if isinstance(name, str) else name.search(self.name)):
                return False
            if state is not None and not self.has_state(state):
                return False
            return (role is None or self.role == ROLES.get(role, role)) and min(self.extents[2:]) > 0
        except GLib.Error:
            return False

    def find_all(self, name=None, role=None):
        """What is shown now with that name (a string or a compiled pattern) and role."""
        return [node for node in self.walk() if node._matches(name, role)]

    def find(self, name=None, role=None, state=None):
        """Waits for the first such widget."""

        def first():
            self.editor.check_running()
            return next((node for node in self.walk() if node._matches(name, role, state)), None)

        return wait_for(first, f"{role or 'a widget'} named {name!r}")

    def wait_gone(self, name=None, role=None):
        wait_for(lambda: not self.find_all(name, role), f"{name!r} to go")

    def dump(self, depth=0):
        """The tree as text, for finding out what to look for."""
        line = f"{'  ' * depth}{self.role} {self.name!r} {self.extents if self.parent else ''}\n"
        return line + "".join(child.dump(depth + 1) for child in self.children)

    def point(self, x=None, y=None):
        """Where a point of the widget is on the screen; its centre by default.

        A widget is listed before it is laid out, so this waits until it has stayed put for a few frames.
        """
        seen = None
        while seen != (seen := self.editor.locate(self, x, y)):
            time.sleep(SETTLING_TIME)
        return seen

    def click(self, x=None, y=None, **how):
        self.editor.click(self.point(x, y), **how)

    def activate(self):
        """Does the widget's default action as a screen reader would, even if it is scrolled out of view."""
        self._call("Action", "DoAction", "i", 0)

    def set_text(self, text):
        self._call("EditableText", "SetTextContents", "s", text)

    def fill(self, text):
        """Clicks a text field and types over what it holds."""
        self.click()
        self.editor.key("ctrl+a")
        if text:
            self.editor.type(text)
        else:
            self.editor.key("BackSpace")
        wait_for(lambda: self.text == text, f"the field to hold {text!r}")
