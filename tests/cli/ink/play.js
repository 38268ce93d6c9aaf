// Compiles an ink story and makes some choices in it, by their text: node play.js STORY < CHOICES
// Prints, as JSON, the lines that were said and the choices that were on offer at each turn.
const fs = require("fs");
const { Compiler } = require("inkjs/full");

const complaints = [];
const compiler = new Compiler(fs.readFileSync(process.argv[2], "utf8"), {
  errorHandler: (message) => complaints.push(message),
  pluginNames: [],
});
const turns = [];

try {
  const story = compiler.Compile();
  const choices = JSON.parse(fs.readFileSync(0, "utf8"));

  story.onError = (message) => complaints.push(message);
  for (const choice of [...choices, null]) {
    const said = story.ContinueMaximally().split("\n").filter(Boolean);
    const offered = story.currentChoices.map((each) => each.text);

    turns.push({ said, offered });
    if (choice !== null) story.ChooseChoiceIndex(offered.indexOf(choice));
  }
} catch (error) {
  complaints.push(error.message);
}

console.log(JSON.stringify({ complaints, turns }));
