/** Type-checks each `ts` block in the Markdown files as a module of its own, and follows their relative links. */

import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { snippets, type Sources, typeCheck } from "./type-check.js";
import { ROOT, run } from "./workspace.js";

const listed = await run(
  ROOT,
  "git",
  "ls-files",
  "--cached",
  "--others",
  "--exclude-standard",
  "*.md",
  ":!api",
);
const files = listed.trim().split("\n");
const blocks: Sources = {};
for (const file of files) {
  const markdown = readFileSync(join(ROOT, file), "utf8");
  Object.assign(blocks, snippets(file, markdown));
  for (const [, path = "", anchor] of markdown.matchAll(/\]\((?!\w+:)([^)#\s]*)(#[^)\s]+)?[^)]*\)/g)) {
    const target = join(ROOT, path ? join(dirname(file), path) : file);
    if (existsSync(target) && (!anchor || anchorsOf(target).includes(anchor))) continue;
    console.error(`${file} links to ${path}${anchor ?? ""}, which does not exist`);
    process.exitCode = 1;
  }
}

await typeCheck("docs", blocks);
console.log(`${Object.keys(blocks).length} code blocks in ${files.length} files type-check`);

/** What GitHub makes of a page's headings. */
function anchorsOf(page: string): string[] {
  const headings =
    readFileSync(page, "utf8")
      .toLowerCase()
      .match(/(?<=^#+ ).*/gm) ?? [];
  return headings.map((heading) => `#${heading.replaceAll(/[^\w -]/g, "").replaceAll(" ", "-")}`);
}
