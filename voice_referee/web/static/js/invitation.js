// Switching phones on, and the code that they scan.

import { change, dialog, send, state } from "./app.js";
import { h } from "./dom.js";

const switchOn = (address) => send("phones", { on: true, address });

export function phonesPanel() {
  const { invitation, seated } = state;
  if (!invitation)
    return h(
      ".column",
      h("p.hint", "Phones on the same Wi-Fi become private hands. Without them, pass the laptop round."),
      h("button", { onclick: () => switchOn() }, "Switch phones on"),
    );
  const { qr, url, address, addresses } = invitation;
  return h(
    ".invitation",
    h("img.qr", { src: qr, alt: "QR code to join" }),
    h(
      ".column",
      h("p", "Scan it with a phone on the same Wi-Fi, and take a seat."),
      h("a.address", { href: url, target: "_blank", rel: "noreferrer" }, url),
      addresses.length > 1 &&
        h(
          "select",
          { "aria-label": "Network address", onchange: ({ target }) => switchOn(target.value) },
          addresses.map((it) => h("option", { key: it, selected: it === address }, it)),
        ),
      state.game &&
        h(
          ".row",
          seated.map((player) =>
            h("button", { key: player, onclick: () => send("free", { player }) }, `Free ${player}'s seat`),
          ),
        ),
      h("button", { onclick: () => send("phones", { on: false }) }, "Switch phones off"),
    ),
  );
}

export const phonesDialog = () => dialog("Phones", () => change({ inviting: false }), phonesPanel());
