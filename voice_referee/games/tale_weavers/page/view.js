import { tappable } from "/static/js/actions.js";
import { countdown } from "/static/js/app.js";
import { h, range } from "/static/js/dom.js";
import { cardBack, hourglass, wordedCard } from "/static/js/pieces.js";

export const deckExample =
  "Characters:\nA nervous lighthouse keeper\nSettings:\nOur kitchen at midnight\nPlots:\nThe cake goes missing";

const STORY_KINDS = ["character", "setting"];

const worded = (text, kind, flags) => wordedCard({ id: text, name: text }, kind, flags);
const owned = (key, picture, label, note) => h(".owned", { key }, picture, h("b", label), h("p.hint", note));

const story = (view) =>
  h(
    ".cards.story",
    STORY_KINDS.filter((kind) => view.story[kind]).map((kind) =>
      worded(view.story[kind], kind, { heard: view.heard.includes(view.story[kind]) }),
    ),
  );

const offer = (view) =>
  h(
    ".offer",
    STORY_KINDS.map((kind) =>
      h(
        ".cards",
        { key: kind },
        view.offered[kind]?.map((text) => tappable("keep", text, worded(text, kind))),
      ),
    ),
  );

function plots(view) {
  const woven = view.weaves.map(({ player, card, late, borrows_from: lender }) => {
    const flags = {
      heard: view.heard.includes(card),
      marked: view.phase === "weaving" && player === view.teller,
    };
    const note = lender ? `Borrowed from ${lender}` : late && "Top of the deck";
    return owned(player, tappable("favourite", card, worded(card, "plot", flags)), player, note);
  });
  const chosen = view.face_down.map((player) => owned(player, cardBack(), player, "Ready"));
  const undecided = view.undecided.map((player) =>
    owned(player, h(".slot"), player, view.phase === "choosing" && "Choosing…"),
  );
  const all = [...woven, ...chosen, ...undecided];
  return all.length > 0 && h(".plots", { vars: { count: all.length } }, all);
}

export function board({ view, winners, timer }) {
  if (winners.length)
    return h(
      ".trophies",
      h(
        ".cards",
        { vars: { count: view.target } },
        view.tokens[winners[0]].map((text) => worded(text, "plot")),
      ),
    );
  if (view.phase === "keeping") return offer(view);
  const played = view.phase !== "opening" && plots(view);
  return h(".weaving", { class: { busy: played } }, story(view), played, timer && hourglass(countdown()));
}

export const holdings = ({ view }, name) =>
  h(
    ".tokens",
    range(view.target).map((index) =>
      h("i", { key: index, class: { won: index < view.tokens[name].length } }),
    ),
  );

export const role = ({ view, winners }, name) =>
  !winners.length && { [view.teller]: "Weaving", [view.storymaster]: "Storymaster" }[name];

export const drawCard = (text, index, action) =>
  worded(text, action.name === "keep" ? STORY_KINDS[index] : "plot");

export const secret = ({ view }) =>
  h(
    ".premise",
    STORY_KINDS.map((kind) => view.story[kind] && h(`p.${kind}`, view.story[kind])),
  );

export function phone(game, seat) {
  const { view } = game;
  if (view.phase === "keeping" && seat === view.storymaster) return offer(view);
  if (view.phase === "judging" && seat === view.storymaster) return [secret(game), plots(view)];
  const own = view.weaves.find(({ player }) => player === seat)?.card ?? view.chosen;
  return [
    secret(game),
    own && h(".place.own", worded(own, "plot", { marked: true }), h("p.label", "Your plot")),
    h(
      ".place.held",
      h(
        ".cards",
        view.hand.map((text) => worded(text, "plot")),
      ),
      h("p.label", "Your hand"),
    ),
  ];
}

export const emblem = () => [worded("Where?", "setting"), worded("Who?", "character")];
