// Choosing a deck on the set-up page, and bringing one's own.

import { change, dialog, keptText, state } from "./app.js";
import { h } from "./dom.js";
import { VIEWS } from "/games/views.js";
import { worded } from "./words.js";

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
      throw new Error(worded("page.deck-too-large", { gigabytes: state.most_bytes / 1e9 }));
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

/** The notes on a deck are written to follow its name, as they do in the terminal. */
const standingAlone = (note) => `${note[0].toUpperCase()}${note.slice(1)}.`;

function deckNotes(game, chosen) {
  const files = unused[chosen]?.join(", ");
  const notes = [
    ...(files ? [worded("page.on-no-card", { files })] : []),
    ...(game.decks.find(({ value }) => value === chosen)?.notes ?? []).map(standingAlone),
  ];
  const item = (note) => h("li.hint", note);
  return notes.length > 0 && h("ul.deck-notes", { role: "status" }, notes.map(item));
}

export const deckField = (game, chosen, choose) => [
  h(
    ".row",
    h(
      "select.grow",
      {
        key: game.id,
        "aria-label": worded("page.deck"),
        onchange: ({ target }) => choose(target.value || null),
      },
      game.decks.map(({ value, label }) =>
        h("option", { key: value, value, selected: value === chosen }, label),
      ),
    ),
    h("button", { onclick: () => change({ ownDeck: {} }) }, worded("page.your-own")),
  ),
  deckNotes(game, chosen),
];

export function ownDeckDialog(game, choose) {
  const [busy, { problem }] = [state.uploading, state.ownDeck];
  const onsubmit = (event) => {
    event.preventDefault();
    const { title, words } = event.target.elements;
    const name = title.value.trim().replaceAll(/[/\\]/g, "-") || worded("page.our-deck");
    upload(game, [new File([words.value], `${name}.txt`)], choose);
  };
  const onchange = ({ target }) => {
    upload(game, [...target.files], choose);
    target.value = "";
  };
  return dialog(
    worded("page.own-deck"),
    close,
    h(
      "form.column.own-deck",
      { onsubmit },
      h(
        "label.column",
        h("span.label", worded("page.type-cards")),
        h("textarea", {
          ...keptText("deck"),
          name: "words",
          rows: 8,
          required: "",
          placeholder: VIEWS[game.id].deckExample(),
        }),
      ),
      h(
        ".row",
        h("input.grow", {
          ...keptText("deckName"),
          name: "title",
          "aria-label": worded("page.deck-name"),
          placeholder: worded("page.our-deck"),
          maxlength: 60,
        }),
        h("button.primary", { disabled: busy }, worded("page.use-cards")),
      ),
      h(
        "label.column",
        h("span.label", worded("page.open-files")),
        h("input", { type: "file", multiple: "", disabled: busy, onchange }),
      ),
      busy && h("p.hint", { role: "status" }, worded("page.reading-deck")),
      problem && h("p.problem", { role: "alert" }, problem),
    ),
  );
}
