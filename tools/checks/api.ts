/** Fails if the built packages' public API differs from the reports in api/. With `--update`, rewrites them. */

import { join } from "node:path";
import { parseArgs } from "node:util";
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { PACKAGES, ROOT } from "./workspace.js";

const { values } = parseArgs({ options: { update: { type: "boolean", default: false } } });
const silent = { logLevel: ExtractorLogLevel.None };
const compilerOptions = {
  target: "es2023",
  module: "nodenext",
  lib: ["es2023", "esnext.disposable"],
  types: ["node"],
  skipLibCheck: true,
};

const entries = PACKAGES.flatMap(({ folder, manifest }) =>
  Object.entries(manifest.exports ?? {}).flatMap(([subpath, target]) => {
    // The entry points that only Ackord's own packages use promise nothing.
    if (typeof target === "string" || ["./internal", "./safe-text", "./command"].includes(subpath)) return [];
    const file = join(folder, target.default.replace(/\.js$/, ".d.ts"));
    return { folder, file, name: join(manifest.name, subpath) };
  }),
);
const files = entries.map(({ file }) => file);
/** One program holds every entry point, so that the libraries' types are read once. */
let compilerState: CompilerState | undefined;

for (const { folder, file, name } of entries) {
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: join(folder, "package.json"),
    configObjectFullPath: undefined,
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: file,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files } },
      apiReport: {
        enabled: true,
        reportFileName: name.replace("@ackord/", "").replaceAll("/", "-"),
        reportFolder: join(ROOT, "api"),
        reportTempFolder: join(ROOT, ".cache/api"),
        // A type that is reachable but not exported is still something that programs depend on.
        includeForgottenExports: true,
      },
      messages: {
        extractorMessageReporting: { default: silent },
        tsdocMessageReporting: { default: silent },
      },
    },
  });
  const { succeeded } = Extractor.invoke(config, {
    compilerState: (compilerState ??= CompilerState.create(config)),
    localBuild: values.update,
    messageCallback: (message) => (message.handled = message.logLevel === ExtractorLogLevel.Info),
  });
  console.log(
    succeeded ? `${name} matches its report` : `${name} has changed. If that is meant, pass --update`,
  );
  if (!succeeded) process.exitCode = 1;
}
