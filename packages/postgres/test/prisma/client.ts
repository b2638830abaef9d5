import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { PrismaPg } from "@prisma/adapter-pg";

const generated = join(import.meta.dirname, "generated/client.ts");

export async function createPrisma(connectionString, poolOptions = {}, adapterOptions = {}) {
  if (!existsSync(generated)) {
    // Generating needs no schema engine. Naming any program as one keeps Prisma from downloading it.
    const env = { ...process.env, PRISMA_SCHEMA_ENGINE_BINARY: process.execPath, CHECKPOINT_DISABLE: "1" };
    execFileSync("node_modules/.bin/prisma", ["generate"], { cwd: import.meta.dirname, env });
  }
  const { PrismaClient } = await import(generated);
  return new PrismaClient({ adapter: new PrismaPg({ connectionString, ...poolOptions }, adapterOptions) });
}
