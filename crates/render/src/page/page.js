// Starts the one player of a page that stands alone.

import { Player } from "./player.js";
import { followTheme, toggleTheme } from "./theme.js";

// The page takes its colours at once, without waiting for the scene.
followTheme(() => {});
document.getElementById("theme").addEventListener("click", toggleTheme);
await new Player(document, window).show(JSON.parse(document.getElementById("scene").textContent));
