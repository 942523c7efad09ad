// The table during a game: the frame that all games share, around the game's own board.

import { mainButtons, moreButton, openDialog, secretForms } from "./actions.js";
import { change, countdown, send, state } from "./app.js";
import { h, range } from "./dom.js";
import { VIEWS } from "/games/views.js";
import { phonesDialog } from "./invitation.js";
import { avatar, hourglass } from "./pieces.js";
import { soundButton, soundDialog } from "./sound.js";
import { caption, question, subtitle, warnings } from "./talk.js";

const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

function player(game, name, seat) {
  const view = VIEWS[game.game];
  const won = game.winners.includes(name);
  const role = won && game.players.length > 1 ? "Winner" : view.role?.(game, name);
  const active = won || (!game.winners.length && game.turn === name);
  return h(
    "li.player",
    { key: name, class: { active }, "aria-current": active },
    h(
      ".who",
      avatar(name, seat),
      h("h2", name),
      state.seated.includes(name) && h("span.has-phone", { role: "img", "aria-label": "has a phone" }),
      role && h("span.tag", { class: { bright: active } }, role),
      h("b.score", game.scores[name], game.view.target && h("small", `/${game.view.target}`)),
    ),
    view.holdings?.(game, name),
  );
}

const confetti = () =>
  h(
    ".confetti",
    { "aria-hidden": true },
    range(36).map((n) => h("i", { vars: { x: (n * 37) % 100, n: (n * 7) % 12 } })),
  );

function board(game, view) {
  const secrets = game.viewer && secretForms(view.drawCard);
  if (secrets?.length)
    return h(
      ".secret",
      h(
        ".column.centred",
        h("span.tag.bright", `For ${game.viewer}'s eyes only`),
        view.secret?.(game),
        secrets,
      ),
      game.timer && hourglass(countdown()),
    );
  return view.board(game);
}

export function playPage() {
  const { game } = state;
  const view = VIEWS[game.game];
  const over = game.winners.length > 0;
  const storybook =
    !view.wordless &&
    !state.lost &&
    h("a.button.primary", { href: "/storybook", download: "" }, "Keep the storybook");
  const leave =
    !state.watching &&
    h(
      "button",
      { onclick: () => (change({ menu: false }), send("leave")) },
      over ? "Another game" : "Save and leave",
    );
  const another = game.microphone_lost && soundButton("Choose another microphone", { primary: true });
  return h(
    "main.play",
    { "data-game": game.game, class: { over } },
    h(
      "header",
      h(
        ".grow",
        h("p.label", game.title),
        h("h1", { "aria-live": "polite", class: { long: game.prompt.length > 44 } }, game.prompt),
      ),
      state.watching && h("span.tag", "Replay"),
    ),
    h(
      "section.board",
      { "aria-label": "Table" },
      board(game, view),
      question(game),
      game.paused && !game.question && h(".veil", h("h2", "Paused"), warnings(game), another),
    ),
    h(
      "aside",
      h(
        "ol.players",
        { vars: { seats: game.players.length } },
        game.players.map((name, seat) => player(game, name, seat)),
      ),
      view.aside?.(game),
      state.download && h("p.hint.download", state.download),
    ),
    h(
      "section.talk",
      { "aria-label": "Captions" },
      !view.wordless && !game.viewer && caption(game),
      !game.paused && warnings(game),
      subtitle(game),
    ),
    h(
      "nav.row",
      { "aria-label": "Commands" },
      mainButtons(),
      over && [storybook, leave],
      !state.watching && moreButton(),
    ),
    over && confetti(),
    openDialog(
      view.drawCard,
      !over && leave,
      h("button", { onclick: () => change({ menu: false, inviting: true }) }, "Phones"),
      soundButton("Microphone and speaker"),
      h("button", { onclick: () => (change({ menu: false }), toggleFullScreen()) }, "Full screen"),
    ),
    state.inviting && phonesDialog(),
    soundDialog(),
  );
}
