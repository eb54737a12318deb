// The keys of a player.

/**
 * Runs the entry of `actions` for each key that is pressed in `keyboard`, until `signal` aborts.
 * An entry is named like `Home` or `Shift+ArrowUp`.
 * @param {Document | ShadowRoot} root
 * @param {EventTarget} keyboard
 * @param {Record<string, () => void>} actions
 * @param {AbortSignal} signal
 * @returns {void}
 */
export function followKeys(root, keyboard, actions, signal) {
  // Space presses a control that the reader has tabbed to, but not one that merely kept the focus after a click.
  // Any key makes the focus visible, so that has to be noted when the focus arrives.
  let wasClicked = false;
  root.addEventListener("pointerdown", () => (wasClicked = true), { signal });
  root.addEventListener("focusin", (event) => (wasClicked = !event.target.matches(":focus-visible")), { signal });

  const onKey = (event) => {
    const action = (event.shiftKey && actions[`Shift+${event.key}`]) || actions[event.key];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.key === " " && root.activeElement?.matches("button, [type=checkbox]")) {
      if (!wasClicked) return;
      root.getElementById("stage").focus({ preventScroll: true });
    }
    event.preventDefault();
    action();
  };
  keyboard.addEventListener("keydown", onKey, { signal });
}
