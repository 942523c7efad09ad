// Choosing the microphone and the speaker, before a game or during it, and a trial of hearing.

import { change, dialog, request, send, state } from "./app.js";
import { h } from "./dom.js";
import { meter } from "./pieces.js";
import { worded } from "./words.js";

async function look() {
  change({ menu: false, sound: "looking" });
  await request("devices");
  if (state.sound) change({ sound: "listed" });
}

const field = ([kind, names]) =>
  h(
    "label.column",
    { key: kind },
    h("span.label", worded(`page.device-${kind}`)),
    h(
      "select",
      { onchange: ({ target }) => send("device", { kind, name: target.value || null }) },
      [null, ...names].map((name) =>
        h(
          "option",
          { key: name ?? "", value: name ?? "", selected: name === state.chosen_devices[kind] },
          name ?? worded("page.default-device"),
        ),
      ),
    ),
  );

export const soundButton = (label, { primary } = {}) =>
  state.has_sound && h("button", { class: { primary }, onclick: look }, label);

const beginTrial = () => (change({ trying: true }), send("try-hearing"));

export const trialButton = () =>
  h("button", { disabled: Boolean(state.status), onclick: beginTrial }, worded("page.try-hearing"));

/** Someone says a sentence from their seat, and the referee rates it. */
export function trialDialog() {
  const { trial, trying, level } = state;
  return (
    trying &&
    dialog(
      worded("page.trial"),
      () => change({ trying: false }),
      h(
        ".trial",
        { role: "status", "data-rating": trial?.rating ?? "" },
        h("b", trial?.rating ? worded(`page.hearing-${trial.rating}`) : worded("page.trial-listening")),
        trial && h("p", trial.verdict),
        trial?.said && h("p.hint", worded("page.trial-heard", { said: trial.said })),
      ),
      meter(level),
      h("button", { disabled: !trial?.rating, onclick: beginTrial }, worded("page.trial-again")),
    )
  );
}

export const soundDialog = () =>
  state.sound &&
  dialog(
    worded("page.devices"),
    () => change({ sound: null }),
    Object.entries(state.devices ?? {}).map(field),
    h(
      ".row",
      h(
        "p.hint.grow",
        { role: "status" },
        state.sound === "looking" ? worded("page.looking") : worded("page.just-plugged-in"),
      ),
      h("button", { disabled: state.sound === "looking", onclick: look }, worded("page.look-again")),
    ),
  );
