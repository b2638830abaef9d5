import { parse } from "node:path";
import { note, printJson } from "../terminal/output.js";
import { loadApplication } from "../topology/load-application.js";
import { asyncApiDocument } from "./document.js";

export async function runAsyncApi(
  file: string,
  flags: { title?: string; apiVersion?: string },
): Promise<void> {
  const info = { title: flags.title ?? parse(file).name, version: flags.apiVersion ?? "1.0.0" };
  await printJson(asyncApiDocument(await loadApplication(file), info, note));
}
