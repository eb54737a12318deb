// Light or dark: the system's scheme, until the reader chooses.

/** @typedef {"light" | "dark"} Theme */

const THEME_KEY = "gridtide-theme";
const darkScheme = matchMedia("(prefers-color-scheme: dark)");
/** @type {Set<(theme: Theme) => void>} */
const themeFollowers = new Set();
let chosenTheme = storedTheme();

/** @returns {Theme | null} */
function storedTheme() {
  try {
    const theme = localStorage.getItem(THEME_KEY);
    return theme === "light" || theme === "dark" ? theme : null;
  } catch {
    // A sandboxed frame has no storage.
    return null;
  }
}

/** @returns {Theme} */
function currentTheme() {
  return chosenTheme ?? (darkScheme.matches ? "dark" : "light");
}

function applyTheme() {
  document.documentElement.dataset.theme = currentTheme();
  for (const follower of themeFollowers) follower(currentTheme());
}

/**
 * Changes to the other theme, and remembers that choice.
 * @returns {void}
 */
export function toggleTheme() {
  chosenTheme = currentTheme() === "dark" ? "light" : "dark";
  try {
    localStorage.setItem(THEME_KEY, chosenTheme);
  } catch {
    // Without storage, the choice lasts as long as the page.
  }
  applyTheme();
}

/**
 * Calls `onChange` with the theme, now and whenever that changes.
 * @param {(theme: Theme) => void} onChange
 * @returns {() => void} A function that stops the calls.
 */
export function followTheme(onChange) {
  themeFollowers.add(onChange);
  document.documentElement.dataset.theme = currentTheme();
  onChange(currentTheme());
  return () => void themeFollowers.delete(onChange);
}

darkScheme.addEventListener("change", applyTheme);
// The reader may choose in another tab.
addEventListener("storage", (event) => {
  if (event.key !== THEME_KEY) return;
  chosenTheme = storedTheme();
  applyTheme();
});
