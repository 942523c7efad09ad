// The set-up page: game, players, deck, options, phones, saved games.

import { change, keptText, request, send, state, texts } from "./app.js";
import { deckField, ownDeckDialog } from "./decks.js";
import { h } from "./dom.js";
import { VIEWS } from "/games/views.js";
import { phonesPanel } from "./invitation.js";
import { languageField } from "./language.js";
import { avatar, meter } from "./pieces.js";
import { soundButton, soundDialog, trialButton, trialDialog } from "./sound.js";
import { code, listed, locale, worded } from "./words.js";

/** The options that differ from their defaults, by game. */
const chosen = {};

const section = (title, ...content) =>
  h("section.panel.column", { key: title }, h("h2.label", title), content);
const seatsOf = ({ least, most }) =>
  least === most ? worded("page.seats", { count: most }) : worded("page.seats-range", { least, most });
const isFor = ({ title: game, least, most }) =>
  least === most
    ? worded("page.is-for", { game, count: most })
    : worded("page.is-for-range", { game, least, most });

const gameTile = (game, current) =>
  h(
    "label.tile",
    { key: game.id, "data-game": game.id, class: { current } },
    h("input.unseen", {
      type: "radio",
      name: "game",
      checked: current,
      onchange: () => change({ picked: game.id }),
    }),
    h(".emblem", { "aria-hidden": true }, VIEWS[game.id].emblem(game)),
    h(".grow", h("h2", game.title), h("p.hint", game.blurb), h("span.tag", seatsOf(game))),
  );

function playersField() {
  const { roster, seated } = state;
  const set = (players) => send("roster", { players });
  const onsubmit = (event) => {
    event.preventDefault();
    addTyped();
  };
  const line = (name, seat) =>
    h(
      "li.row",
      { key: name },
      avatar(name, seat),
      h("b.grow", name),
      seated.includes(name) &&
        h(
          "button.plain",
          {
            title: worded("page.free-the-seat"),
            "aria-label": worded("page.free-seat", { player: name }),
            onclick: () => send("free", { player: name }),
          },
          h("span.has-phone"),
        ),
      seat > 0 &&
        h(
          "button.plain.up",
          {
            "aria-label": worded("page.move-up", { player: name }),
            onclick: () => set(roster.toSpliced(seat - 1, 2, name, roster[seat - 1])),
          },
          "↑",
        ),
      h(
        "button.plain.remove",
        {
          "aria-label": worded("page.remove", { player: name }),
          onclick: () => set(roster.toSpliced(seat, 1)),
        },
        "×",
      ),
    );
  return [
    h(
      "form.row",
      { onsubmit },
      h("input.grow", {
        ...keptText("names"),
        id: "name",
        "aria-label": worded("page.players-name"),
        placeholder: worded("page.names-clockwise"),
        autocomplete: "off",
        mounted: (it) => it.focus({ preventScroll: true }),
      }),
      h("button", worded("page.add")),
    ),
    h("ol.roster", roster.map(line)),
  ];
}

const typedNames = () =>
  (texts.names ?? "")
    .split(",")
    .map((name) => name.trim())
    .filter(Boolean);

let adding;

/** Resolves to whether all the typed names are seated. If one is refused, they all stay in the field. */
function addTyped() {
  const [text, players] = [texts.names, typedNames()];
  if (!players.length) return true;
  adding ??= request("add", { players }).then((accepted) => {
    adding = null;
    // The next name may have been begun meanwhile.
    if (accepted && texts.names.startsWith(text)) texts.names = texts.names.slice(text.length);
    change();
    return accepted;
  });
  return adding;
}

/** A deck of photos takes a few seconds to get ready. */
async function whileBusy(job) {
  if (state.busy) return;
  change({ busy: true });
  await job();
  change({ busy: false });
}

async function start(game, options) {
  const fields = [...document.querySelectorAll(".options input")];
  if (fields.every((field) => field.reportValidity()) && (await addTyped()))
    await request("start", { game: game.id, options });
}

function optionField({ name, title, description, kind, choices, least, most, default: usual }, values) {
  const value = name in values ? values[name] : usual;
  const set = (given) => ((values[name] = given), change());
  const control = {
    flag: () =>
      h("input", { type: "checkbox", checked: value, onchange: ({ target }) => set(target.checked) }),
    choice: () =>
      h(
        "select",
        { onchange: ({ target }) => set(choices[target.selectedIndex]) },
        choices.map((it) => h("option", { selected: it === value }, it ?? worded("page.by-lot"))),
      ),
    number: () =>
      h("input", {
        type: "number",
        step: "any",
        min: least,
        max: most,
        value: value === null ? "" : +value.toFixed(3),
        placeholder: worded("page.usual"),
        onchange: ({ target }) => target.validity.badInput || set(target.value === "" ? null : +target.value),
      }),
  }[kind];
  return h("label.option", { key: name }, h(".grow", h("b", title), h("p.hint", description)), control());
}

const dated = (when) =>
  new Date(when).toLocaleString([...navigator.languages.filter((it) => it.startsWith(code)), locale], {
    dateStyle: "medium",
    timeStyle: "short",
  });

const savedGame = ({ id, title, players, when, finished, problem }) =>
  h(
    "li.row",
    { key: id },
    h(
      ".grow",
      h("b", problem ? title : listed(players)),
      h(
        "p.hint",
        problem
          ? worded("page.saved-problem", { problem, when: dated(when) })
          : worded("page.saved-game", { game: title, when: dated(when) }),
      ),
    ),
    !problem &&
      h(
        "button",
        { disabled: state.busy, onclick: () => whileBusy(() => request("resume", { id })) },
        finished ? worded("page.look-back") : worded("page.resume"),
      ),
  );

export function setupPage() {
  const { games, saved, roster, microphone, problem, status } = state;
  const game = games.find(({ id }) => id === state.picked) ?? games[0];
  const values = (chosen[game.id] ??= {});
  if (!("deck" in values)) values.deck = (VIEWS[game.id].deckExample && game.decks[0].value) || null;
  if (!roster.includes(values.first)) values.first = null;
  const first = {
    name: "first",
    title: worded("page.first-player"),
    kind: "choice",
    choices: [null, ...roster],
  };
  const chooseDeck = (deck) => ((values.deck = deck), change());
  const count = roster.length + typedNames().length;
  const ready = count >= game.least && count <= game.most;
  const hint = state.busy ? worded("page.getting-ready") : !ready && isFor(game);
  return h(
    "main.setup",
    { "data-game": game.id },
    h(
      "header.row",
      h("img", { src: "/static/art/icon.svg", alt: "" }),
      h("h1", worded("page.name")),
      state.download ? h("p.hint.download.grow", state.download) : h("p.hint", worded("page.tagline")),
      languageField(),
    ),
    h(
      ".games",
      { role: "radiogroup", "aria-label": worded("page.game") },
      games.toSorted((a, b) => (a.most === 1) - (b.most === 1)).map((it) => gameTile(it, it === game)),
    ),
    h(
      ".column.left",
      section(worded("page.players"), playersField()),
      saved.length > 0 && section(worded("page.saved-games"), h("ul.column", saved.map(savedGame))),
    ),
    h(
      ".column.centre",
      VIEWS[game.id].deckExample && section(worded("page.deck"), deckField(game, values.deck, chooseDeck)),
      section(
        worded("page.options"),
        h(
          ".options",
          { key: game.id },
          [game.most > 1 && first, ...game.options].filter(Boolean).map((it) => optionField(it, values)),
        ),
      ),
    ),
    h(
      ".column.right",
      section(worded("page.phones"), phonesPanel()),
      section(
        worded("page.device-microphone"),
        meter(state.level),
        problem
          ? h("p.problem", { role: "alert" }, problem)
          : h(
              "p.hint",
              microphone ? worded("page.try-microphone", { microphone }) : worded("page.recording-instead"),
            ),
        h(".row.sound", soundButton(worded("page.choose-devices")), microphone && trialButton()),
      ),
    ),
    h(
      "footer.row",
      h("small", state.credit),
      h("p.hint.grow", { role: "status" }, status || hint),
      h(
        "button.primary.large",
        { disabled: !ready || state.busy, onclick: () => whileBusy(() => start(game, values)) },
        worded("page.start"),
      ),
    ),
    state.ownDeck && ownDeckDialog(game, chooseDeck),
    soundDialog(),
    trialDialog(),
  );
}
