// `/join` and `/join/{code}` ask for a name. `/join/{id}#token=T` leads an entrant to each game.

import { fragment, openPage } from "../lib/page.js";
import { showForm } from "./form.js";
import { showLobby } from "./lobby.js";

openPage(() => {
  const named = location.pathname.split("/")[2] ?? "";
  const token = fragment.get("token");
  return token ? showLobby(named, token) : showForm(/^\w{6}$/.test(named) ? named : "");
});
