// What is said: the storyteller's caption, the referee's subtitle and its questions.

import { answerButtons } from "./actions.js";
import { countdown, face } from "./app.js";
import { h } from "./dom.js";
import { card, hourglass } from "./pieces.js";

export const caption = ({ caption: segments }) =>
  h(
    ".caption",
    h("p", segments.map(({ text, lit, tentative }) => [h(lit ? "mark" : "span", { class: { tentative } }, text), " "])),
  );

export const subtitle = ({ subtitle: line }) =>
  h(
    ".subtitle",
    { "aria-live": "polite" },
    line && h("p", { key: line.text, "data-sound": line.sound, class: { long: line.text.length > 150 } }, h("b", "Referee"), line.text),
  );

export const question = ({ question: asked, timer }) =>
  asked &&
  h(
    "section.question",
    { key: asked.text, role: "alert" },
    asked.card && card(face(asked.card)),
    h(".column", h("h2", asked.text), h(".row", answerButtons()), asked.player && h("p", `${asked.player} answers.`)),
    timer && hourglass(countdown(), "answer-glass"),
  );

export const warnings = (game) => [
  game.microphone_lost && h("p.warning", { role: "alert" }, "The microphone is gone. The game goes on when it is back."),
];
