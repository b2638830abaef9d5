import { parse } from "node:path";
import { note, printJson } from "../terminal/output.js";
import { loadApplication } from "../topology/load-application.js";
import { withComputedDefaults } from "./check/computed-defaults.js";
import { runCheck } from "./check/run-check.js";
import { asyncApiDocument } from "./document.js";

export interface AsyncApiFlags {
  readonly title?: string;
  readonly apiVersion?: string;
  readonly check?: string;
  readonly json?: boolean;
}

export async function runAsyncApi(file: string, flags: AsyncApiFlags): Promise<void> {
  const info = { title: flags.title ?? parse(file).name, version: flags.apiVersion ?? "1.0.0" };
  const application = await loadApplication(file);
  const write = (): object => asyncApiDocument(application, info, note);
  if (flags.check === undefined) return printJson(write());
  const document = await withComputedDefaults(write, () => asyncApiDocument(application, info, () => {}));
  await runCheck(flags.check, document, flags.json === true);
}
