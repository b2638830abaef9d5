import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";

/** Gives each run of the tests an empty folder, for what is worth making only once. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const parent = await mkdtemp(join(tmpdir(), "ackord-tests-"));
  const renew = async (): Promise<void> => project.provide("runFolder", await mkdtemp(join(parent, "run-")));
  await renew();
  project.onTestsRerun(renew);
  return () => rm(parent, { recursive: true, force: true });
}

declare module "vitest" {
  interface ProvidedContext {
    runFolder: string;
  }
}
