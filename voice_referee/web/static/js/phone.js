import { mainButtons, moreButton, openDialog, secretForms } from "./actions.js";
import { countdown, keptText, run, send, state, waiting } from "./app.js";
import { h } from "./dom.js";
import { VIEWS } from "/games/views.js";
import { avatar, hourglass } from "./pieces.js";
import { question, subtitle, warnings } from "./talk.js";

const TICKET = `ticket ${location.pathname}`;

function seatsPage() {
  const { roster, seated, playing } = state;
  const onsubmit = (event) => {
    event.preventDefault();
    send("sit", { player: event.target.elements.player.value });
  };
  const seat = (player, index) =>
    h(
      "button.large.seat",
      { key: player, disabled: seated.includes(player), onclick: () => send("sit", { player }) },
      avatar(player, index),
      h("span.grow", player),
      seated.includes(player) && h("span.tag", "taken"),
    );
  return h(
    "main.hand.column",
    h("h1", "Who are you?"),
    roster.map(seat),
    playing
      ? h("p.hint", "Not on the list? Say “Referee, add a player” and your name.")
      : h(
          "form.row",
          { onsubmit },
          h("input.grow", {
            ...keptText("player"),
            name: "player",
            "aria-label": "Your name",
            placeholder: "Your name",
            maxlength: 300,
            required: "",
          }),
          h("button.primary", "Join"),
        ),
  );
}

function seatPage() {
  const { game, seat } = state;
  const view = VIEWS[game.game];
  const secrets = secretForms(view.drawCard);
  const storybook =
    game.winners.length > 0 &&
    !view.wordless &&
    h("a.button", { href: `${location.pathname}/storybook`, download: "" }, "Keep the storybook");
  const score = (name, index) =>
    h(
      "li.row",
      { key: name, class: { active: name === game.turn } },
      avatar(name, index),
      h("span.grow", name),
      h("b", game.scores[name]),
    );
  return h(
    "main.hand.column",
    { "data-game": game.game },
    h(
      "header.row",
      avatar(seat, game.players.indexOf(seat)),
      h("h2.grow", seat),
      (game.turn === seat || secrets.length > 0) && h("span.tag.bright", "Your turn"),
      moreButton(),
    ),
    h(".prompt", h("h1.grow", { "aria-live": "polite" }, game.prompt), game.timer && hourglass(countdown())),
    warnings(game),
    question(game),
    secrets.length ? [view.secret?.(game), secrets] : !game.question && view.phone(game, seat),
    h("nav", { "aria-label": "Commands" }, mainButtons(), storybook),
    subtitle(game),
    h("ol.scores.panel", game.players.map(score)),
    openDialog(view.drawCard),
  );
}

function page() {
  if (state.lost)
    return waiting(
      "Looking for the table…",
      h("p.hint", "If this stays, check the Wi-Fi or scan the code again."),
    );
  if (!state.roster) return waiting("Joining…");
  if (!state.seat) return seatsPage();
  return state.game
    ? seatPage()
    : waiting(
        `Welcome, ${state.seat}`,
        h("p.hint", "The game starts on the table screen."),
        h("button", { onclick: () => send("stand") }, "That is not me"),
      );
}

run(page, `${location.pathname}/socket`, {
  greeting: () => ({ ticket: state.ticket ?? localStorage.getItem(TICKET) }),
  received: ({ ticket }) => ticket && localStorage.setItem(TICKET, ticket),
});
