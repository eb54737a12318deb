// A lesson's page, whose text is already there.

import "./style/lesson.css";

import { followTheme, toggleTheme } from "../../crates/render/src/page/theme.js";
import { element } from "./dom.ts";
import { keep } from "./storage.ts";

followTheme(() => undefined);
element("theme").onclick = toggleTheme;
// An example opens in the language of its lesson.
addEventListener("click", () => keep("localStorage", "language", document.documentElement.lang));
