// An oxlint plugin. It is JavaScript because oxlint loads TypeScript only on Node 22 and later.

import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const SOURCE = fileURLToPath(new URL("../../packages/core/src", import.meta.url));

/** A folder of core may import only from itself and from those before it. A new feature takes its place here. */
const LAYERS = [
  "base",
  "seam",
  "message",
  "send",
  "receive",
  "features/telemetry",
  "features/formats",
  "features/encryption",
  "features/bodies",
  "features/ordering",
  "features/crashes",
  "features/batches",
  "features/requests",
  "features/transactions",
  "features/limits",
  "features/pausing",
  "features/timers",
  "features/schedules",
  "features/endpoints",
  "features/renames",
  "features/sagas",
  "features/holds",
  "features/parked",
  "features/audit",
  "features/progress",
  "features/memory",
  "bus",
];

const KERNEL = new Set(["send", "receive"]);
const FEATURE_WORDS = /\b(order(s|ed|ing)?|repl(y|ies)|batch(es|ed|ing)?|sagas?|formats?|outbox(es)?)\b/i;

/** Gives `undefined` for an entry point, and for a file outside core. */
function layerOf(file) {
  const [first, ...rest] = relative(SOURCE, file).split(sep);
  if (first === ".." || rest.length === 0) return undefined;
  return first === "features" ? `features/${rest[0]}` : first;
}

const imports = {
  create(context) {
    const own = layerOf(context.filename);
    if (own === undefined) return {};
    const check = ({ source }) => {
      if (!source?.value.startsWith(".")) return;
      const other = layerOf(resolve(dirname(context.filename), source.value));
      const at = LAYERS.indexOf(other);
      if (at >= 0 && at <= LAYERS.indexOf(own)) return;
      const message = `${own} may not import from ${other ?? "an entry point"}. The layers are in tools/lint/layers.js`;
      context.report({ node: source, message });
    };
    return {
      ImportDeclaration: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
      ImportExpression: check,
    };
  },
};

const kernel = {
  create(context) {
    if (!KERNEL.has(layerOf(context.filename))) return {};
    return {
      Program(node) {
        const [word] =
          FEATURE_WORDS.exec(context.sourceCode.text.replace(/([a-z])([A-Z])|_/g, "$1 $2")) ?? [];
        if (word)
          context.report({ node, message: `The kernel names no feature, and this file says "${word}"` });
      },
    };
  },
};

export default { meta: { name: "layers" }, rules: { imports, kernel } };
