import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bin, codeBlocks, ROOT, run } from "./workspace.js";

/** Source text by relative path. */
export type Sources = Record<string, string>;

/** Each `ts` block of a Markdown file as a module, padded so that an error's line is the line in that file. */
export function snippets(file: string, markdown: string): Sources {
  return Object.fromEntries(
    codeBlocks(markdown).map(({ line, code }) => [
      `${file}.${line}.ts`,
      `${"\n".repeat(line - 1)}${code}export {};\n`,
    ]),
  );
}

/** Compiles `sources` against the packages' source, and throws with the compiler's errors. */
export async function typeCheck(name: string, sources: Sources): Promise<void> {
  const folder = join(ROOT, "node_modules/.cache", name);
  const tsconfig = {
    extends: join(ROOT, "tsconfig.json"),
    compilerOptions: { noUnusedLocals: false, noUnusedParameters: false },
    include: [],
    files: Object.keys(sources),
  };
  const settings = { "tsconfig.json": JSON.stringify(tsconfig), "package.json": '{ "type": "module" }' };
  rmSync(folder, { recursive: true, force: true });
  for (const [path, text] of Object.entries({ ...sources, ...settings })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  await run(folder, bin("tsc"), "-p", ".");
}
