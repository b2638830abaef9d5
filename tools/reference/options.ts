import { interfaceSections } from "./interfaces.js";
import { page } from "./markdown.js";
import type { Exported } from "./source.js";

/** An exported interface is in the reference if its name ends like this. */
const SETTINGS = /(?:Options|Filter|Limits?|Context)$/;

export function optionsPage(exported: readonly Exported[]): string {
  const sections = [...interfaceSections(exported.filter(({ name }) => SETTINGS.test(name)))];
  const packages = new Set(["@ackord/core", ...sections.map(([{ packageName }]) => packageName).sort()]);
  return page(
    "Options",
    'Give a duration in milliseconds, or as text such as `"250ms"`, `"10s"` or `"30d"`. `"1M"` is refused, since it could mean a month. An unknown key or a bad value throws a `ConfigurationError` that names it, and quotes no secret. [`api/`](../../api) has every exported type.',
    ...[...packages].flatMap((name) => [
      `## ${name}`,
      ...sections.filter(([{ packageName }]) => packageName === name).map(([, text]) => text),
    ]),
  );
}
