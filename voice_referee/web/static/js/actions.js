// Buttons, forms and keys for whatever the referee offers. Nothing here knows a game.

import { DOUBLE_TAP_MS, change, dialog, face, keptText, questionIsNew, send, state, texts } from "./app.js";
import { h } from "./dom.js";
import { card } from "./pieces.js";
import { worded } from "./words.js";

let lastTap = -Infinity;

/** What has been picked so far. The next player at a passed laptop must not see it. */
let drafts = {};
const draftKey = (action) => `${action.name} ${state.game.viewer}`;
const textKey = (action, index) => `${draftKey(action)} ${index}`;
/** The revision on which each form was last sent. While it stands, the referee has refused the form. */
const sentOn = {};

export const offered = (name) => state.game.actions.find((action) => action.name === name);
export const tooSoon = () => performance.now() - lastTap < DOUBLE_TAP_MS || questionIsNew();

function picks(action, index) {
  const { choices } = action.arguments[index];
  if (!choices.length) return typed(action, index);
  const values = drafts[draftKey(action)]?.[index] ?? [];
  return values.filter((value) => choices.some((choice) => choice.value === value));
}

function typed(action, index) {
  const { field, most } = action.arguments[index];
  const text = texts[textKey(action, index)] ?? "";
  // The comma in 1,000 separates no cards.
  const parts = most > 1 ? text.split(field === "numbers" ? /[\s,]+/ : /,(?!\d{3}\b)/) : [text];
  return parts.map((part) => part.trim()).filter(Boolean);
}

function forgetAccepted(action) {
  const sent = sentOn[draftKey(action)];
  if (sent !== undefined && sent !== state.game.revision)
    action.arguments.forEach((_, index) => delete texts[textKey(action, index)]);
  delete sentOn[draftKey(action)];
}

const complete = (action) =>
  action.arguments.every(
    ({ least, most }, at) => picks(action, at).length >= least && picks(action, at).length <= most,
  );

function draft(action, index, values) {
  (drafts[draftKey(action)] ??= [])[index] = values;
}

function perform(action) {
  if (tooSoon()) return;
  lastTap = performance.now();
  const command = { name: action.name, revision: state.game.revision };
  action.arguments.forEach(({ field }, index) => {
    const values = picks(action, index);
    command[field] = field === "words" ? values.join(" ") : [...(command[field] ?? []), ...values];
  });
  send("act", { command });
  sentOn[draftKey(action)] = state.game.revision;
  close();
}

function close() {
  drafts = {};
  change({ asking: null, menu: false });
}

function begin(action) {
  if (!action.arguments.length) return perform(action);
  if (inForm(action)) return document.querySelector("form.action button")?.focus();
  if (tooSoon()) return;
  forgetAccepted(action);
  const [first, ...others] = action.arguments;
  const isMe =
    first.field === "players" && !first.least && first.choices.some(({ value }) => value === state.seat);
  if (!others.length && isMe) return perform(action);
  if (!others.length && first.choices.length === 1 && (first.least === 1 || first.field === "players")) {
    draft(action, 0, [first.choices[0].value]);
    return perform(action);
  }
  change({ asking: action.name, askingOnTurn: state.game.turn, menu: false });
}

function pick(action, index, value, { confirmed }) {
  if (tooSoon()) return;
  const { field, most } = action.arguments[index];
  const held = picks(action, index);
  const repeatable = most > 1 && (field === "numbers" || field === "choices");
  if (held.includes(value) && !repeatable)
    draft(
      action,
      index,
      held.filter((other) => other !== value),
    );
  else draft(action, index, [...held, value].slice(-most));
  const single = action.arguments.every((argument, at) => argument.most === 1 && picks(action, at).length);
  if (single && !confirmed) perform(action);
  else change();
}

/** `picture` as a button that picks `value` for the action of that name, if that is on offer. */
export function tappable(name, value, picture) {
  const action = offered(name);
  const index =
    action?.arguments.findIndex(({ choices }) => choices.some((choice) => choice.value === value)) ?? -1;
  return index < 0 ? picture : choiceButton(action, index, value, picture, {});
}

function choiceButton(action, index, value, content, manner) {
  const props = {
    key: value,
    type: "button",
    "aria-pressed": picks(action, index).includes(value),
    onclick: () => pick(action, index, value, manner),
  };
  return h(content.tag ? "button.pick" : "button.choice", props, content);
}

function argumentField(action, index, drawCard, manner) {
  const { field, label, choices, most } = action.arguments[index];
  if (!choices.length) {
    const placeholder = most > 1 ? worded("page.with-commas") : null;
    const inputmode = field === "numbers" && most === 1 ? "numeric" : null;
    return h(
      "label.column",
      { key: index },
      h("span.label", label),
      h("input", { ...keptText(textKey(action, index)), placeholder, inputmode, maxlength: 2000 }),
    );
  }
  const held = picks(action, index);
  const chip = (value, at) =>
    h(
      "button.chip",
      {
        type: "button",
        title: worded("page.take-back"),
        onclick: () => (draft(action, index, held.toSpliced(at, 1)), change()),
      },
      `${choices.find((choice) => choice.value === value).label} ×`,
    );
  const content = ({ value, label: name }) => (field === "cards" ? drawCard(value, index, action) : name);
  return h(
    ".column",
    { key: index, role: "group", "aria-label": label },
    h("span.label", label),
    h(
      `.choices.of-${field}`,
      { class: { many: choices.length > 12 } },
      choices.map((choice) => choiceButton(action, index, choice.value, content(choice), manner)),
    ),
    most > 1 && h(".row.picked", held.map(chip)),
  );
}

/** A secret choice cannot be seen or objected to, so it is confirmed before it is sent. */
export function form(action, drawCard = (id) => card(face(id))) {
  const confirmed = inForm(action);
  const direct =
    !confirmed &&
    action.arguments.every(({ least, most, choices }) => least === 1 && most === 1 && choices.length);
  const onsubmit = (event) => (event.preventDefault(), complete(action) && perform(action));
  return h(
    "form.column.action",
    { key: action.name, onsubmit },
    action.arguments.map((_, index) => argumentField(action, index, drawCard, { confirmed })),
    !direct && h("button.primary.large.confirm", { disabled: !complete(action) }, action.label),
  );
}

export const button = (action) =>
  h(
    "button",
    {
      key: action.name,
      class: { primary: action.bare },
      "data-action": action.name,
      "aria-keyshortcuts": action.key || null,
      onclick: () => begin(action),
    },
    action.label,
    action.key && h("kbd", { "aria-hidden": true }, action.key),
  );

const answers = (action) => state.game.question && ["yes", "no"].includes(action.name);
const inForm = (action) => action.secret && state.game.secret_seats.includes(state.game.viewer);

export const answerButtons = () => state.game.actions.filter(answers).map(button);
export const secretForms = (drawCard) =>
  state.game.actions.filter(inForm).map((action) => form(action, drawCard));
export const mainButtons = () =>
  state.game.actions.filter((it) => !it.minor && !answers(it) && !inForm(it)).map(button);
export const moreButton = () =>
  h(
    "button.more",
    { "aria-haspopup": "dialog", onclick: () => change({ menu: true }) },
    worded("page.more-button"),
  );

/** The open menu or form, if any. */
export function openDialog(drawCard, ...menuExtras) {
  const action = offered(state.asking);
  // A foul that was meant for one player must not fall on the next.
  if (action && (action.secret || state.askingOnTurn === state.game.turn))
    return dialog(action.label, close, form(action, drawCard));
  state.asking = null;
  const minor = state.game.actions.filter((it) => it.minor);
  return state.menu && dialog(worded("page.more"), close, h(".menu", minor.map(button), menuExtras));
}

document.addEventListener("keydown", (event) => {
  const busy = event.target.matches("input, textarea, select") || state.asking; // not a message
  if (!state.game || busy || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === " " && event.target.matches("button")) return;
  const action = state.game.actions.find(({ key }) => key === event.key.toLowerCase());
  if (!action) return;
  event.preventDefault();
  begin(action);
});
