/** Fails if the built packages' public API differs from the reports in api/. With `--update`, rewrites them. */

import { join } from "node:path";
import { parseArgs } from "node:util";
import { Extractor, ExtractorConfig, ExtractorLogLevel } from "@microsoft/api-extractor";
import { PACKAGES, ROOT } from "./workspace.js";

const { values } = parseArgs({ options: { update: { type: "boolean", default: false } } });
const silent = { logLevel: ExtractorLogLevel.None };

for (const { folder, manifest } of PACKAGES) {
  for (const [subpath, target] of Object.entries(manifest.exports ?? {})) {
    if (typeof target === "string") continue;
    const entry = join(folder, target.default.replace(/\.js$/, ".d.ts"));
    const name = join(manifest.name, subpath);
    const compilerOptions = {
      target: "es2023",
      module: "nodenext",
      lib: ["es2023", "esnext.disposable"],
      types: ["node"],
      skipLibCheck: true,
    };
    const config = ExtractorConfig.prepare({
      packageJsonFullPath: join(folder, "package.json"),
      configObjectFullPath: undefined,
      configObject: {
        projectFolder: folder,
        mainEntryPointFilePath: entry,
        newlineKind: "lf",
        compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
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
      localBuild: values.update,
      messageCallback: (message) => (message.handled = message.logLevel === ExtractorLogLevel.Info),
    });
    console.log(
      succeeded ? `${name} matches its report` : `${name} has changed. If that is meant, pass --update`,
    );
    if (!succeeded) process.exitCode = 1;
  }
}
