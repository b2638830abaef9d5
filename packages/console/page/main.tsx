import { render } from "preact";
import { App } from "./app.js";
import { applyTheme } from "./parts/theme-switch.js";

applyTheme();
render(<App />, document.getElementById("app") as HTMLElement);
