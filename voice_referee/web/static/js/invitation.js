// Switching phones on, and the code that they scan.

import { change, dialog, send, state } from "./app.js";
import { h } from "./dom.js";
import { worded } from "./words.js";

const switchOn = (address) => send("phones", { on: true, address });

export function phonesPanel() {
  const { invitation, seated } = state;
  if (!invitation)
    return h(
      ".column",
      h("p.hint", worded("page.phones-explained")),
      h("button", { onclick: () => switchOn() }, worded("page.phones-on")),
    );
  const { qr, url, address, addresses } = invitation;
  return h(
    ".invitation",
    h("img.qr", { src: qr, alt: worded("page.qr-code") }),
    h(
      ".column",
      h("p", worded("page.scan")),
      state.hears_phones && h("p.hint", worded("page.phones-as-microphones")),
      h("a.address", { href: url, target: "_blank", rel: "noreferrer" }, url),
      addresses.length > 1 &&
        h(
          "select",
          { "aria-label": worded("page.network-address"), onchange: ({ target }) => switchOn(target.value) },
          addresses.map((it) => h("option", { key: it, selected: it === address }, it)),
        ),
      state.game &&
        h(
          ".row",
          seated.map((player) =>
            h(
              "button",
              { key: player, onclick: () => send("free", { player }) },
              worded("page.free-seat", { player }),
            ),
          ),
        ),
      h("button", { onclick: () => send("phones", { on: false }) }, worded("page.phones-off")),
    ),
  );
}

export const phonesDialog = () =>
  dialog(worded("page.phones"), () => change({ inviting: false }), phonesPanel());
