import { h } from "/static/js/dom.js";
import { avatar } from "/static/js/pieces.js";
import { worded } from "/static/js/words.js";

export const wordless = true;

const SIGNS = { double: "×2", destroy: "×0" };

const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));
const total = (number) => number !== undefined && String(number).replace("-", "−");

/** It tumbles again whenever its key changes. */
function barrel({ ends, face, effect, rolled }, index, rolls) {
  const label =
    face === null
      ? worded("polterfass-page.lying-barrel")
      : worded("polterfass-page.barrel", { face, effect: effect ?? "none" });
  const flags = {
    standing: face !== null,
    special: ends[0] in SIGNS,
    rolled,
    destroyed: effect === "destroy",
  };
  return h(
    ".barrel",
    {
      key: `${index} ${rolled ? rolls : ""}`,
      class: flags,
      role: "img",
      "aria-label": label,
      vars: { index, tilt: ((index * 67 + (rolls ?? 0) * 41) % 70) - 35 },
    },
    h(".staves"),
    face !== null && h("b.lid", SIGNS[face] ?? face),
    effect && h("span.effect", SIGNS[effect]),
  );
}

function barrels({ barrels: all, rolls }) {
  const drawn = (standing) =>
    all.map((it, index) => (it.face !== null) === standing && barrel(it, index, rolls));
  return h(".coaster", h(".upright", drawn(true)), h(".lying", drawn(false)));
}

const figure = (value, label) =>
  h(".figure", { key: label }, h("b", { key: value }, value), h("p.label", label));

const bill = ({ innkeeper, outcome, served, ordered, orders, gains }) =>
  h(
    ".bill",
    h("h2", worded(`polterfass-page.outcome-${outcome}`)),
    h(
      "p",
      served === null
        ? worded("polterfass-page.none-served", { ordered })
        : worded("polterfass-page.served", { served, ordered }),
    ),
    h(
      "ul",
      Object.keys(gains).map((name) =>
        h(
          "li.row",
          { key: name },
          h("b.grow", name),
          h(
            "span",
            name === innkeeper
              ? worded("polterfass-page.bill-innkeeper")
              : worded("polterfass-page.bill-ordered", { count: orders[name] }),
          ),
          h("b.gain", { class: { loss: gains[name] < 0 } }, signed(gains[name])),
        ),
      ),
    ),
  );

const lastBill = (view) =>
  ["ready", "over"].includes(view.phase) && view.notepad.length > 0 && bill(view.notepad.at(-1));

export const board = ({ view }) =>
  h(
    ".tavern",
    barrels(view),
    lastBill(view) ||
      figure(view.bust ? worded("polterfass-page.bust") : view.mugs, worded("polterfass-page.mugs-on-tap")),
  );

export const target = ({ view }) => view.target;

export function role({ view, winners }, name) {
  if (winners.length) return null;
  if (name === view.innkeeper) return worded("polterfass-page.innkeeper");
  const guest = view.guests.find(({ player }) => player === name);
  if (view.phase === "calling" && guest?.has_ordered)
    return worded("polterfass-page.ordered", { count: guest.order });
  return guest?.has_ordered
    ? worded("polterfass-page.has-ordered")
    : view.phase === "ordering" && worded("polterfass-page.is-ordering");
}

/** The notepad's latest lines. */
export function aside({ view, players }) {
  const line = (row, key) =>
    h(
      "tr",
      { key },
      h("td", row.served ?? worded("polterfass-page.notepad-bust")),
      h("td", row.ordered),
      players.map((name) => h("td", total(row.totals[name]))),
    );
  return h(
    ".notepad",
    h(
      "table",
      h("caption.unseen", worded("polterfass-page.notepad")),
      h(
        "thead",
        h(
          "tr",
          h("th", worded("polterfass-page.notepad-serving")),
          h("th", worded("polterfass-page.notepad-ordering")),
          players.map((name, seat) => h("th", { title: name, "aria-label": name }, avatar(name, seat))),
        ),
      ),
      h("tbody", view.notepad.map(line).slice(players.length * 2 - 20)),
    ),
  );
}

export const secret = ({ view }) =>
  h("p.on-tap", worded("polterfass-page.on-tap-so-far", { count: view.mugs }));

export function phone({ view }, seat) {
  const order = view.guests.find(({ player }) => player === seat)?.order ?? null;
  return (
    lastBill(view) || [
      barrels(view),
      h(
        ".row.centred",
        figure(view.mugs, worded("polterfass-page.on-tap")),
        order !== null && figure(order, worded("polterfass-page.your-order")),
      ),
    ]
  );
}

export const emblem = () => [
  barrel({ ends: [9, 2], face: 9 }, 0),
  barrel({ ends: ["double"], face: "double" }, 1),
];
