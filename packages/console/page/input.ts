/** The element of the screen that last had the focus, and then those around it that can take its place. */
let places: readonly HTMLElement[] = [];

/** Gives the focus back to where it was on the screen, or as near as is left. */
export function returnFocus(): void {
  places.find((each) => each.isConnected && !each.matches(":disabled"))?.focus({ preventScroll: true });
}

/** Keeps the pointer and the keyboard true to what their user meant, while the screen changes under them. */
export function guardInput(): void {
  // By the second click of a double-click, or the repeat of a key, another button may be there.
  addEventListener("click", (event) => event.detail > 1 && ignoreOnButton(event), true);
  addEventListener(
    "keydown",
    (event) => event.repeat && event.key === "Enter" && ignoreOnButton(event),
    true,
  );

  addEventListener("focusin", ({ target }) => {
    if (!(target instanceof HTMLElement) || !target.closest("main")) return;
    places = [target, target.closest("section"), target.closest("main")].filter((each) => each !== null);
  });
  new MutationObserver(() => {
    const [last] = places;
    const active = document.activeElement;
    const isLost = last && (!last.isConnected || last.matches(":disabled"));
    if (isLost && (active === document.body || active === last)) returnFocus();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["disabled"] });
}

function ignoreOnButton(event: Event): void {
  if (!(event.target instanceof Element && event.target.closest("button"))) return;
  event.preventDefault();
  event.stopPropagation();
}
