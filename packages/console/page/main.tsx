import { render } from "preact";
import { App } from "./app.js";
import { guardInput } from "./input.js";
import { applyTheme } from "./parts/theme-switch.js";

applyTheme();
guardInput();
render(<App />, document.getElementById("app") as HTMLElement);
