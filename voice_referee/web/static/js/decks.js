// Choosing a deck on the set-up page, and bringing one's own.

import { change, dialog, keptText, state } from "./app.js";
import { h } from "./dom.js";
import { VIEWS } from "/games/views.js";

/** By deck: the files that were chosen with it and are on no card. */
const unused = {};

const close = () => change({ ownDeck: null });

async function upload(game, files, choose) {
  const body = new FormData();
  for (const file of files) body.append("files", file);
  change({ uploading: true, ownDeck: {} });
  try {
    // A browser sends everything before it reads a refusal.
    if (files.reduce((sum, { size }) => sum + size, 0) > state.most_bytes)
      throw new Error(`A deck with its pictures may have ${state.most_bytes / 1e9} GB.`);
    const response = await fetch(`/decks/${game.id}`, { method: "POST", body });
    if (!response.ok) throw new Error(await response.text());
    const kept = await response.json();
    unused[kept.deck] = kept.unused;
    choose(kept.deck);
    change({ uploading: false, ownDeck: null });
  } catch ({ message }) {
    change({ uploading: false, ownDeck: { problem: message } });
  }
}

function deckNotes(game, chosen) {
  const notes = [
    ...(unused[chosen]?.length ? [`on no card: ${unused[chosen].join(", ")}`] : []),
    ...(game.decks.find(({ value }) => value === chosen)?.notes ?? []),
  ];
  const item = (note) => h("li.hint", `${note[0].toUpperCase()}${note.slice(1)}.`);
  return notes.length > 0 && h("ul.deck-notes", { role: "status" }, notes.map(item));
}

export const deckField = (game, chosen, choose) => [
  h(
    ".row",
    h(
      "select.grow",
      { key: game.id, "aria-label": "Deck", onchange: ({ target }) => choose(target.value || null) },
      game.decks.map(({ value, label }) =>
        h("option", { key: value, value, selected: value === chosen }, label),
      ),
    ),
    h("button", { onclick: () => change({ ownDeck: {} }) }, "Your own…"),
  ),
  deckNotes(game, chosen),
];

export function ownDeckDialog(game, choose) {
  const [busy, { problem }] = [state.uploading, state.ownDeck];
  const onsubmit = (event) => {
    event.preventDefault();
    const { title, words } = event.target.elements;
    const name = title.value.trim().replaceAll(/[/\\]/g, "-") || "Our deck";
    upload(game, [new File([words.value], `${name}.txt`)], choose);
  };
  const onchange = ({ target }) => {
    upload(game, [...target.files], choose);
    target.value = "";
  };
  return dialog(
    "Your own deck",
    close,
    h(
      "form.column.own-deck",
      { onsubmit },
      h(
        "label.column",
        h("span.label", "Type or paste the cards, one a line"),
        h("textarea", {
          ...keptText("deck"),
          name: "words",
          rows: 8,
          required: "",
          placeholder: VIEWS[game.id].deckExample,
        }),
      ),
      h(
        ".row",
        h("input.grow", {
          ...keptText("deck name"),
          name: "title",
          "aria-label": "Name of the deck",
          placeholder: "Our deck",
          maxlength: 60,
        }),
        h("button.primary", { disabled: busy }, "Use these cards"),
      ),
      h(
        "label.column",
        h("span.label", "Or open a list, CSV or deck file, with any pictures"),
        h("input", { type: "file", multiple: "", disabled: busy, onchange }),
      ),
      busy && h("p.hint", { role: "status" }, "Reading the deck…"),
      problem && h("p.problem", { role: "alert" }, problem),
    ),
  );
}
