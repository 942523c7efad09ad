// The page's state and its link to the referee.

import { h, patch } from "./dom.js";
import { code, nameFromId, worded } from "./words.js";

const RETRY_MS = 1000;
const NOTICE_MS = 5000;
const TICK_MS = 200;
const SILENT_MS = 2500;
// The referee answers faster than a finger lifts, so the second half of a double tap would hit a new button.
export const DOUBLE_TAP_MS = 400;
const FINGER_PX = 40;

/** The parts that the server has sent, and what the page itself remembers. */
export const state = { connected: false };

let socket, page, noticeTimer, timerSeen, lastHeard, pressedOutside;
let requests = 0;
let toldOfDialog = false;
let lastClick = { at: -Infinity };
let questionReplaced = -Infinity;
const unanswered = new Map();

/** What has been typed, by field. It outlives a closed dialog and a lost connection. */
export const texts = {};

/** The properties of a field whose text is kept in `texts`. */
export const keptText = (name) => ({
  value: texts[name] ?? "",
  oninput: ({ target }) => ((texts[name] = target.value), change()),
});

export function change(parts = {}) {
  Object.assign(state, parts);
  patch(document.body, [page(), state.notice && notice()]);
  tellOfDialog();
}

/** The game waits for a page with an open dialog. */
function tellOfDialog() {
  const open = Boolean(state.game && document.querySelector("dialog"));
  if (open === toldOfDialog || !state.connected || socket.readyState !== WebSocket.OPEN) return;
  toldOfDialog = open;
  send("dialog", { open });
}

/** A finger that is on its way to one question's answer must not land on the next one's. */
export const questionIsNew = () => performance.now() - questionReplaced < DOUBLE_TAP_MS;

/** Whether a dialog has opened or closed under the last click, so lately that this may be its second half. */
export const justUncovered = () =>
  performance.now() - lastClick.at < DOUBLE_TAP_MS && lastClick.dialog !== document.querySelector("dialog");

document.addEventListener(
  "click",
  (event) => {
    if (!event.detail) return; // It came from a key.
    const { clientX: x, clientY: y } = event;
    if (justUncovered() && Math.hypot(x - lastClick.x, y - lastClick.y) < FINGER_PX) {
      event.preventDefault();
      event.stopPropagation();
    } else lastClick = { at: performance.now(), x, y, dialog: document.querySelector("dialog") };
  },
  { capture: true },
);

export function send(type, fields = {}) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, ...fields }));
  else notify(worded("page.not-connected"));
}

/** Send, and resolve to whether the referee accepted it. */
export function request(type, fields) {
  return new Promise((resolve) => {
    if (socket.readyState === WebSocket.OPEN) unanswered.set(++requests, resolve);
    else resolve(false);
    send(type, { ...fields, request: requests });
  });
}

function settle({ request: number, accepted }) {
  unanswered.get(number)?.(accepted);
  unanswered.delete(number);
}

export function notify(text) {
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => change({ notice: null }), NOTICE_MS);
  change({ notice: text });
}

// A popover, so that it also shows above an open dialog.
const notice = () =>
  h(
    ".notice",
    { key: state.notice, role: "alert", popover: "manual", mounted: (it) => it.showPopover?.() },
    state.notice,
  );

export const socketAt = (path) => new WebSocket(`ws://${location.host}${path}`);

/** Draw `view` from now on, and keep connected with what `open` makes. */
export function run(view, open, { greeting = () => ({}), greeted = () => {}, received = () => {} } = {}) {
  page = view;
  const connect = () => {
    for (const number of unanswered.keys()) settle({ request: number, accepted: false });
    socket = open();
    socket.onopen = () => {
      toldOfDialog = false;
      send("hello", greeting());
      greeted(socket);
    };
    socket.onclose = () => {
      change({ connected: false, lost: true });
      setTimeout(connect, RETRY_MS);
    };
    socket.onmessage = ({ data }) => {
      const { notice: text, answer, ...parts } = JSON.parse(data);
      lastHeard = performance.now();
      if (parts.game && parts.game.timer?.left !== state.game?.timer?.left) timerSeen = lastHeard;
      const [asked, next] = [state.game?.question, parts.game?.question];
      if (asked && next && asked.text !== next.text) questionReplaced = lastHeard;
      received(parts);
      // A page's words are loaded with it.
      if (parts.language && parts.language !== code) {
        socket.onmessage = socket.onclose = null;
        return location.reload();
      }
      change({ ...parts, connected: true, lost: false });
      if (text) notify(text);
      if (answer) settle(answer);
    };
  };
  // A phone that has slept may hold a dead socket without knowing it. A greeting is always answered.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || socket.readyState !== WebSocket.OPEN) return;
    const [asked, suspect] = [performance.now(), socket];
    send("hello", greeting());
    setTimeout(() => {
      if (lastHeard > asked || socket !== suspect || socket.readyState !== WebSocket.OPEN) return;
      socket.onclose = socket.onmessage = null;
      socket.close();
      connect();
    }, SILENT_MS);
  });
  setInterval(() => state.game?.timer?.running && change(), TICK_MS);
  connect();
  change();
}

/** The game's timer, run on for up to a second since the referee last told of it. */
export function countdown() {
  const { timer } = state.game;
  if (!timer?.running) return timer;
  return { ...timer, left: Math.max(0, timer.left - Math.min(1, (performance.now() - timerSeen) / 1000)) };
}

/** A card's name and picture. A card from a real box may be no more than a word. */
export const face = (id) => state.game.faces[id] ?? { id, name: nameFromId(id) };

export const waiting = (title, ...rest) =>
  h(
    "main.waiting",
    h("img", { src: "/static/art/icon.svg", alt: "" }),
    h("h1", { role: "status" }, title),
    rest,
  );

/** A click on the dialog's own margin has the same target as one on the backdrop. */
function isOutside({ target, currentTarget, clientX: x, clientY: y }) {
  const { left, right, top, bottom } = currentTarget.getBoundingClientRect();
  return target === currentTarget && (x < left || x > right || y < top || y > bottom);
}

export function dialog(title, close, ...content) {
  // A selection that is dragged past the edge also ends in a click out there.
  const onpointerdown = (event) => (pressedOutside = isOutside(event));
  const onclick = (event) => pressedOutside && isOutside(event) && close();
  const mounted = (it) => it.showModal();
  return h(
    "dialog",
    { key: title, "aria-label": title, mounted, onclose: close, onpointerdown, onclick },
    h(
      ".column",
      h("h2", title),
      content,
      h("button.plain.close", { "aria-label": worded("page.close"), onclick: close }, "×"),
    ),
  );
}
