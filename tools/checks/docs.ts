/** Type-checks each `ts` block in the Markdown files as a module of its own, and follows their relative links. */

import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bin, codeBlocks, ROOT, run } from "./workspace.js";

const folder = join(ROOT, ".cache/docs");
rmSync(folder, { recursive: true, force: true });
mkdirSync(folder, { recursive: true });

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
let blocks = 0;
for (const file of files) {
  for (const { line, code } of codeBlocks(file)) {
    // Padded, so that an error's line is the line in the Markdown file.
    const name = `${file.replaceAll("/", "_")}.${++blocks}.ts`;
    writeFileSync(join(folder, name), `${"\n".repeat(line - 1)}${code}export {};\n`);
  }
  for (const [, target = ""] of readFileSync(join(ROOT, file), "utf8").matchAll(
    /\]\((?!\w+:|#)([^)#\s]+)[^)]*\)/g,
  )) {
    if (existsSync(join(ROOT, dirname(file), target))) continue;
    console.error(`${file} links to ${target}, which does not exist`);
    process.exitCode = 1;
  }
}

const compilerOptions = { noUnusedLocals: false, noUnusedParameters: false };
writeFileSync(
  join(folder, "tsconfig.json"),
  JSON.stringify({ extends: "../../tsconfig.json", compilerOptions, include: ["*.ts"] }),
);
await run(folder, bin("tsc"), "-p", ".");
console.log(`${blocks} code blocks in ${files.length} files type-check`);
