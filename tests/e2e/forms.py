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
        self.form.find(name, "button").click()

    def field(self, name):
        return self.form.find(name, "text")

    def write(self, *lines):
        for number, line in enumerate(lines):
            if number:
                self.editor.key("Return")
            if line:
                self.editor.type(line)

    def pick(self, button, search):
        """Opens a picker, and takes the first row that the search leaves."""
        opener = self.form.find(button, "button")
        opener.click()
        wait_for(lambda: any(node.has_state("focused") for node in opener.find_all(role="text")), "a search field")
        self.write(search, "")
        opener.wait_gone(role="text")

    def choose(self, button, row):
        """Opens a picker, and clicks a row."""
        opener = self.form.find(button, "button")
        opener.click()
        opener.find(role="list").find(row, "label").click()

    def expect_text(self, field, text):
        wait_for(lambda: field.text == text, f"the field to hold {text!r}")

    def quit(self):
        self.editor.key("ctrl+q")
        self.editor.wait_exit()
