import { parse } from "node:path";
import { note, printJson } from "../terminal/output.js";
import { loadApplication } from "../topology/load-application.js";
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
  const document = asyncApiDocument(await loadApplication(file), info, note);
  await (flags.check === undefined
    ? printJson(document)
    : runCheck(flags.check, document, flags.json === true));
}
