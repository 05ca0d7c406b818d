// Single keys, which work while no field has the focus. An element with `data-key` needs no action.
export function onKeys(actions) {
  document.addEventListener("keydown", (event) => {
    const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey; // AltGr is Ctrl and Alt.
    if (isShortcut || event.isComposing) return;
    if (event.target.matches("input, select")) {
      if (event.key === "Escape") event.target.blur();
      return;
    }
    if (event.repeat && event.key === "a") return; // A held key would confirm documents unseen.
    const element = document.querySelector(`[data-key="${CSS.escape(event.key)}"]`);
    if (actions[event.key]) actions[event.key]();
    else if (element?.matches("input, select")) element.focus();
    else if (element) element.click();
    else return;
    event.preventDefault();
  });
}
