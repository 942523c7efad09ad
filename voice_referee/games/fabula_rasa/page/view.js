import { countdown, face } from "/static/js/app.js";
import { counted, h, range } from "/static/js/dom.js";
import { card, cardBack, die, hourglass } from "/static/js/pieces.js";

export const deckExample = "umbrella\nfire engine\ncheese\n…";

const THICKEST = 6;

const cards = (ids) =>
  h(
    ".cards",
    { vars: { count: ids.length } },
    ids.map((id) => card(face(id))),
  );
const place = (name, label, ...content) => h(`.place.${name}`, content, h("p.label", label));
const layers = (count, layer) =>
  range(Math.min(count, THICKEST)).map((depth) => h(".layer", { key: depth, vars: { depth } }, layer));

const faceDown = (count) =>
  place(
    "face-down",
    "Face down",
    h(".stack", h(".slot"), layers(count, cardBack()), h("b.count", { key: count }, count)),
  );

/** Only the top card shows. One that was covered too quickly to be seen stays beside the pile for a moment. */
function told({ view, fresh }) {
  const top = view.top ?? fresh.at(-1);
  return place(
    "told",
    view.face_up ? `${counted(view.face_up, "card")} told` : "Told",
    h(
      ".stack",
      h(".slot"),
      layers(view.face_up - 1, h(".edge")),
      top && h(".flip", { key: top }, card(face(top)), cardBack()),
      h(
        ".fresh",
        fresh
          .filter((id) => id !== top)
          .slice(-3)
          .map((id) => card(face(id))),
      ),
    ),
  );
}

const newCards = ({ hand, hand_size: count, teller }) =>
  hand.length
    ? place("new", "New cards", cards(hand))
    : place("new", `On ${teller}'s phone`, h(".cards", { vars: { count } }, range(count).map(cardBack)));

export const piles = (game) =>
  h(
    ".piles",
    game.view.hand_size ? [told(game), newCards(game.view)] : [faceDown(game.view.face_down), told(game)],
  );

export const middle = (ids, label) => place("middle", label, ids.length ? cards(ids) : h(".slot"));

export function board(game) {
  const { view, winners } = game;
  if (winners.length) return h(".trophies", cards(winners.flatMap((name) => view.won[name])));
  const gone = Object.keys(view.won)
    .filter((name) => !game.players.includes(name))
    .flatMap((name) => view.won[name]);
  return h(
    ".fabula",
    h(
      ".column.centred",
      middle(view.middle, "The middle"),
      gone.length > 0 && place("gone", "Out of the game", cards(gone)),
    ),
    piles(game),
    h(".tools", view.roll && die(view.roll, view.rolls), hourglass(countdown())),
  );
}

export function holdings({ view }, name) {
  const won = view.won[name];
  return h(".winnings", won.length ? cards(won) : h(".slot"));
}

export const role = ({ view, winners }, name) =>
  !winners.length && { [view.helper]: "Helper", [view.teller]: "Telling" }[name];

export function phone({ view }, seat) {
  if (view.hand.length)
    return place("new", seat === view.teller ? "Your new cards" : "New cards", cards(view.hand));
  const out = [...view.middle, ...Object.values(view.won).flat()];
  return [
    view.phase !== "over" &&
      h(
        ".glance",
        view.face_down > 0 && place("face-down", `${view.face_down} face down`, cardBack()),
        view.top && place("told", `${view.face_up} told`, card(face(view.top))),
      ),
    out.length > 0 && place("out", "Out of the story", cards(out)),
  ];
}

export const emblem = ({ sample }) => [cardBack(), card(sample)];
