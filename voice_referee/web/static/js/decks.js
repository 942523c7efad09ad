// Choosing a deck on the set-up page, and bringing one's own.

import { change, dialog, state } from "./app.js";
import { h } from "./dom.js";
import { VIEWS } from "./games/index.js";

const close = () => change({ ownDeck: null });

async function upload(game, files, choose) {
  const body = new FormData();
  for (const file of files) body.append("files", file);
  change({ ownDeck: { ...state.ownDeck, busy: true, problem: null } });
  try {
    const response = await fetch(`/decks/${game.id}`, { method: "POST", body });
    if (!response.ok) throw new Error(await response.text());
    choose((await response.json()).deck);
    close();
  } catch ({ message }) {
    change({ ownDeck: { ...state.ownDeck, busy: false, problem: message } });
  }
}

export const deckField = (game, chosen, choose) =>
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
  );

export function ownDeckDialog(game, choose) {
  const { busy, problem } = state.ownDeck;
  const onsubmit = (event) => {
    event.preventDefault();
    const { title, words } = event.target.elements;
    upload(game, [new File([words.value], `${title.value.trim() || "Our deck"}.txt`)], choose);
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
        h("textarea", { name: "words", rows: 8, required: "", placeholder: VIEWS[game.id].deckExample }),
      ),
      h(
        ".row",
        h("input.grow", {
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
      problem && h("p.problem", { role: "alert" }, problem),
    ),
  );
}
