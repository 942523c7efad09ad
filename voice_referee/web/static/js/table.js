import { run, send, socketAt, state, waiting } from "./app.js";
import { h } from "./dom.js";
import { preferredLanguages } from "./language.js";
import { playPage } from "./play.js";
import { setupPage } from "./setup.js";
import { worded } from "./words.js";

function page() {
  const stopped = state.watching ? worded("page.replay-over") : worded("page.stopped");
  if (state.game) return [playPage(), state.lost && h("p.offline", { role: "alert" }, stopped)];
  if (state.lost) return waiting(stopped);
  if (!state.connected || state.starting || !state.games || !state.roster)
    return waiting(worded("page.setting-table"), h("p.hint", state.status));
  return setupPage();
}

// The referee says less only while the page is in view. A page that comes back greets it anyway.
const greeting = () => ({ hidden: document.hidden, languages: preferredLanguages() });
document.addEventListener("visibilitychange", () => {
  if (document.hidden && state.connected) send("hello", greeting());
});

run(page, () => socketAt("/socket"), { greeting });
