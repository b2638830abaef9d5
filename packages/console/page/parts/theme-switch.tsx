import type { VNode } from "preact";
import { Icon } from "./basics.js";

const KEY = "ackord-theme";

export function applyTheme(): void {
  document.documentElement.style.colorScheme = localStorage.getItem(KEY) ?? "";
}

/** Switches between the system's theme and the other one. */
export function ThemeSwitch(): VNode {
  const toggle = (): void => {
    const other = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
    if (localStorage.getItem(KEY) === other) localStorage.removeItem(KEY);
    else localStorage.setItem(KEY, other);
    applyTheme();
  };
  return (
    <button
      class="quiet"
      aria-label="Switch between light and dark"
      title="Switch between light and dark"
      onClick={toggle}
    >
      <Icon name="theme" />
    </button>
  );
}
