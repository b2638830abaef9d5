import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { bin, codeBlocks, fileNameOf, ROOT, run } from "./workspace.js";

/** Source text by relative path. */
export type Sources = Record<string, string>;

/**
 * Each `ts` block of a Markdown file as a module, padded so that an error's line is the line in that file. A block
 * that names its file is put beside the latest earlier block of each other name, so that it can import them.
 */
export function snippets(file: string, markdown: string): Sources {
  const sources: Sources = {};
  const saved: Sources = {};
  for (const { line, code } of codeBlocks(markdown)) {
    const source = `${"\n".repeat(line - 1)}${code}export {};\n`;
    const name = fileNameOf(code);
    if (name === undefined) {
      sources[`${file}.${line}.ts`] = source;
      continue;
    }
    saved[name] = source;
    for (const [each, text] of Object.entries(saved)) sources[`${file}.${line}/${each}`] = text;
  }
  return sources;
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
