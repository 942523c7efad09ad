import { counted, h } from "/static/js/dom.js";
import { avatar } from "/static/js/pieces.js";

export const wordless = true;

const SIGNS = { double: "×2", destroy: "×0" };
const OUTCOMES = { bust: "Bust! No barrel stood.", enough: "Enough for everyone.", greedy: "Too greedy!" };

const signed = (number) => (number > 0 ? `+${number}` : String(number).replace("-", "−"));
const total = (number) => number !== undefined && String(number).replace("-", "−");

/** It tumbles again whenever its key changes. */
function barrel({ ends, face, effect, rolled }, index, rolls) {
  const label = face === null ? "A lying barrel" : `A barrel showing ${face}${effect ? `, ${effect}` : ""}`;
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
    h("h2", OUTCOMES[outcome]),
    h("p", `${served ?? "None"} served, ${ordered} ordered`),
    h(
      "ul",
      Object.keys(gains).map((name) =>
        h(
          "li.row",
          { key: name },
          h("b.grow", name),
          h("span", name === innkeeper ? "innkeeper" : `ordered ${orders[name]}`),
          h("b.gain", { class: { loss: gains[name] < 0 } }, signed(gains[name])),
        ),
      ),
    ),
  );

const lastBill = (view) =>
  ["ready", "over"].includes(view.phase) && view.notepad.length > 0 && bill(view.notepad.at(-1));

export const board = ({ view }) =>
  h(".tavern", barrels(view), lastBill(view) || figure(view.bust ? "Bust" : view.mugs, "Mugs on tap"));

export function role({ view, winners }, name) {
  if (winners.length) return null;
  if (name === view.innkeeper) return "Innkeeper";
  const guest = view.guests.find(({ player }) => player === name);
  if (view.phase === "calling" && guest?.has_ordered) return `Ordered ${guest.order}`;
  return guest?.has_ordered ? "Has ordered" : view.phase === "ordering" && "Ordering…";
}

/** The notepad's latest lines. */
export function aside({ view, players }) {
  const line = (row, key) =>
    h(
      "tr",
      { key },
      h("td", row.served ?? "bust"),
      h("td", row.ordered),
      players.map((name) => h("td", total(row.totals[name]))),
    );
  return h(
    ".notepad",
    h(
      "table",
      h("caption.unseen", "Notepad"),
      h(
        "thead",
        h(
          "tr",
          h("th", "Serving"),
          h("th", "Ordering"),
          players.map((name, seat) => h("th", { title: name, "aria-label": name }, avatar(name, seat))),
        ),
      ),
      h("tbody", view.notepad.map(line).slice(players.length * 2 - 20)),
    ),
  );
}

export const secret = ({ view }) => h("p.on-tap", `${counted(view.mugs, "mug")} on tap so far`);

export function phone({ view }, seat) {
  const order = view.guests.find(({ player }) => player === seat)?.order ?? null;
  return (
    lastBill(view) || [
      barrels(view),
      h(".row.centred", figure(view.mugs, "On tap"), order !== null && figure(order, "Your order")),
    ]
  );
}

export const emblem = () => [
  barrel({ ends: [9, 2], face: 9 }, 0),
  barrel({ ends: ["double"], face: "double" }, 1),
];
