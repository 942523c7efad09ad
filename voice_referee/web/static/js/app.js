// The page's state and its link to the referee.

import { h, patch } from "./dom.js";

const RETRY_MS = 1000;
const NOTICE_MS = 5000;
const TICK_MS = 200;
const SILENT_MS = 2500;

/** The parts that the server has sent, and what the page itself remembers. */
export const state = { connected: false };

let socket, page, noticeTimer, timerSeen, lastHeard;

export function change(parts = {}) {
  Object.assign(state, parts);
  patch(document.body, [page(), state.notice && notice()]);
}

export function send(type, fields = {}) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify({ type, ...fields }));
  else notify("Not connected to the referee.");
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

/** Draw `view` from now on, and keep connected to `path`. */
export function run(view, path, { greeting = () => ({}), received = () => {} } = {}) {
  page = view;
  const connect = () => {
    socket = new WebSocket(`ws://${location.host}${path}`);
    socket.onopen = () => send("hello", greeting());
    socket.onclose = () => {
      change({ connected: false, lost: true });
      setTimeout(connect, RETRY_MS);
    };
    socket.onmessage = ({ data }) => {
      const { notice: text, ...parts } = JSON.parse(data);
      lastHeard = performance.now();
      if (parts.game && parts.game.timer?.left !== state.game?.timer?.left) timerSeen = lastHeard;
      received(parts);
      change({ ...parts, connected: true, lost: false });
      if (text) notify(text);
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
export const face = (id) => state.game.faces[id] ?? { id, name: id.replaceAll("-", " ") };

export const waiting = (title, ...rest) =>
  h(
    "main.waiting",
    h("img", { src: "/static/art/icon.svg", alt: "" }),
    h("h1", { role: "status" }, title),
    rest,
  );

export function dialog(title, close, ...content) {
  const onclick = ({ target, currentTarget }) => target === currentTarget && close();
  return h(
    "dialog",
    { key: title, "aria-label": title, mounted: (it) => it.showModal(), onclose: close, onclick },
    h(
      ".column",
      h("h2", title),
      content,
      h("button.plain.close", { "aria-label": "Close", onclick: close }, "×"),
    ),
  );
}
