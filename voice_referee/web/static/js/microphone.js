// Offering this phone as the storyteller's microphone.

import { change, dialog, send, state } from "./app.js";
import { Capture } from "./capture.js";
import { h } from "./dom.js";
import { meter } from "./pieces.js";
import { worded } from "./words.js";

const LEVEL_MS = 80;

export const isSecure = location.protocol === "https:";

let capture, link;
let use = "off";
let hasChosen = false;
let levelShown = 0;

/** Whose story this phone is sending just now. */
const listensTo = () =>
  (use !== "off" && state.connected && state.seat && !document.hidden && state.microphone?.listens_to) ||
  null;

/** The phone is in another player's hand, who must not see its owner's cards. */
export const isLent = () => use === "round" && ![null, state.seat].includes(state.game.storyteller);

export function offerAgain(opened) {
  link = opened;
  state.microphone &&= { listens_to: null };
  if (use !== "off") send("microphone", { use });
}

function onLevel(level) {
  if (performance.now() - levelShown < LEVEL_MS || level === state.level) return;
  levelShown = performance.now();
  change({ level });
}

function stop(problem, told = "off") {
  capture?.close();
  [capture, use] = [null, "off"];
  if (state.seat) send("microphone", { use: told });
  change({ microphoneProblem: problem });
}

async function choose(wanted) {
  hasChosen = true;
  if (wanted === "off") return stop(null);
  if (!capture) {
    const opening = (capture = new Capture({
      isWanted: () => Boolean(listensTo()),
      post: (...request) => link.post(...request),
      onLevel,
      onEnd: () => stop(worded("page.microphone-stopped")),
    }));
    const isOpen = await opening.open().then(
      () => true,
      () => false,
    );
    if (capture !== opening) return opening.close();
    if (!isOpen) return stop(worded("page.microphone-refused"), "refused");
  } else if (use === "off") return; // The browser is still asking.
  use = wanted;
  send("microphone", { use });
  change({ microphoneProblem: (await capture.wake()) ? null : worded("page.may-sleep") });
}

document.addEventListener("visibilitychange", () => {
  capture?.follow();
  if (!document.hidden && use !== "off") capture.wake();
});

/** To be called whenever the page is drawn. */
export function followReferee() {
  if (capture && state.connected && !state.seat) queueMicrotask(() => stop(null));
  capture?.follow();
}

export function listeningSign() {
  const player = listensTo();
  return (
    player &&
    h(
      "section.listening",
      h("h2", { role: "status" }, worded("page.listening-to", { player })),
      meter(state.level ?? 0),
      h("p", worded("page.hold-it-near")),
    )
  );
}

const guide = () =>
  dialog(
    worded("page.warning-ahead"),
    () => change({ guiding: false }),
    h("p", worded("page.warning-why")),
    h(
      "ul.steps",
      h("li", worded("page.warning-safari")),
      h("li", worded("page.warning-chrome")),
      h("li", worded("page.warning-firefox")),
    ),
    h("p.hint", worded("page.warning-nothing-to-install")),
    h("button.primary.large", { onclick: () => send("secure") }, worded("page.go-to-warning")),
  );

export function microphonePanel() {
  if (!state.microphone) return null;
  if (!isSecure)
    return [
      h("button.offer", { onclick: () => change({ guiding: true }) }, worded("page.use-as-microphone")),
      state.guiding && guide(),
    ];
  const choice = (value, label) =>
    h("button", { key: value, "aria-pressed": use === value, onclick: () => choose(value) }, label);
  const waits = {
    off: worded("page.microphone-is-off"),
    own: worded("page.microphone-waits-own"),
    round: worded("page.microphone-waits-round"),
  };
  return h(
    "section.microphone.panel.column",
    { class: { first: !hasChosen || (state.microphoneProblem && use === "off") } },
    h("span.label", worded("page.device-microphone")),
    h(
      ".uses",
      choice("own", worded("page.microphone-own")),
      choice("round", worded("page.microphone-round")),
      choice("off", worded("page.microphone-off")),
    ),
    state.microphoneProblem && h("p.warning", { role: "alert" }, state.microphoneProblem),
    !listensTo() && h("p.hint", waits[use]),
  );
}
