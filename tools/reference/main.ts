/** Fails if docs/reference differs from what the source says. With `--update`, rewrites it. */

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { ROOT } from "../checks/workspace.js";
import { commandsPage } from "./commands.js";
import { eventsPage } from "./events.js";
import { optionsPage } from "./options.js";
import { withExports } from "./source.js";

const { values } = parseArgs({ options: { update: { type: "boolean", default: false } } });

const pages = withExports((exported) => ({
  "docs/reference/options.md": optionsPage(exported),
  "docs/reference/events.md": eventsPage(exported),
  "docs/reference/commands.md": commandsPage(),
}));

for (const [page, text] of Object.entries(pages)) {
  const file = join(ROOT, page);
  if (values.update) writeFileSync(file, text);
  if (existsSync(file) && readFileSync(file, "utf8") === text) console.log(`${page} matches the source`);
  else {
    console.error(`${page} differs from the source. Run check:reference --update`);
    process.exitCode = 1;
  }
}
