"""What the tests of the inspector, the script editor and the library do with forms."""

from harness import EditorTest, wait_for

TALL = (1200, 860)


def by_id(records, record_id):
    return next(record for record in records if record["id"] == record_id)


class FormTest(EditorTest):
    """`self.form` is the panel or the page under test."""

    def inspect(self, source, title=None):
        self.editor = self.start({"packs": []} | source, size=TALL)
        self.canvas = self.editor.find("Puzzle chart")
        self.form = self.editor.find("Inspector", "group")
        if title:
            self.select(title)

    def select(self, title):
        self.canvas.find(title, "list item").click()
        self.form.find("Details", "button")

    def press(self, name):
        """Not by the mouse: newer GTK leaves the padding of its ancestors out of a widget's place."""
        button = self.form.find(name, "button")
        (button.find_all(role="button") or [button])[0].activate()

    def field(self, name):
        return self.form.find(name, "text")

    def write(self, *lines):
        for number, line in enumerate(lines):
            if number:
                self.editor.key("Return")
            if line:
                self.editor.type(line)

    def open_popover(self, name):
        """Returns the menu button of that name, once its popover shows."""
        opener = self.form.find(name, "button")
        self.press(name)
        wait_for(lambda: any(node.has_state("focused") for child in opener.children[1:] for node in child.walk()))
        return opener

    def pick(self, button, search):
        """Opens a picker, and takes the first row that the search leaves."""
        opener = self.open_popover(button)
        self.write(search, "")
        opener.wait_gone(role="search box")

    def choose(self, button, row):
        """Opens a picker, and clicks a row."""
        self.open_popover(button).find(role="list").find(row, "label").click()

    def command(self, *keys):
        """Opens the menu, moves through it with the keys, and takes that item."""
        self.open_popover("More Commands")
        self.editor.key(*keys, "Return")

    def expect_text(self, field, text):
        wait_for(lambda: field.text == text, f"the field to hold {text!r}")

    def quit(self):
        self.editor.key("ctrl+q")
        self.editor.wait_exit()
