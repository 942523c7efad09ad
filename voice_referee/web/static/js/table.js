import { run, state, waiting } from "./app.js";
import { h } from "./dom.js";
import { playPage } from "./play.js";
import { setupPage } from "./setup.js";

function page() {
  const stopped = state.watching
    ? "The replay is over. Run voice-referee to play."
    : "The referee has stopped. Run voice-referee to go on.";
  if (state.game) return [playPage(), state.lost && h("p.offline", { role: "alert" }, stopped)];
  if (state.lost) return waiting(stopped);
  if (!state.connected || state.starting || !state.games || !state.roster)
    return waiting("Setting the table", h("p.hint", state.status));
  return setupPage();
}

run(page, "/socket");
