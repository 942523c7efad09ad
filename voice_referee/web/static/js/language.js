// The choice of language on the set-up page. The browser remembers it.

import { send, state } from "./app.js";
import { h } from "./dom.js";
import { code, worded } from "./words.js";

const KEPT = "language";

export const preferredLanguages = () => [localStorage.getItem(KEPT), ...navigator.languages].filter(Boolean);

function onchange({ target: { value } }) {
  localStorage.setItem(KEPT, value);
  send("language", { code: value });
}

export const languageField = () =>
  h(
    "select.language",
    { "aria-label": worded("page.language"), onchange },
    Object.entries(state.languages).map(([value, name]) =>
      h("option", { key: value, value, lang: value, selected: value === code }, name),
    ),
  );
