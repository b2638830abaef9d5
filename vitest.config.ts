import { defineConfig } from "vitest/config";

const NEEDS_RABBITMQ = ["{packages/*/test,test}/**/*.rabbitmq.test.ts"];
const NEEDS_POSTGRES = ["{packages/*/test,test}/**/*.postgres.test.ts"];
/** They leave nothing global changed, so they share their workers, and need not each load the libraries again. */
const SHARES_WORKERS = ["packages/{core,testkit,azure-servicebus,servicebus-emulator}/test/**/*.test.ts"];
/** A real namespace takes longer than the emulator. */
const ON_AZURE = process.env["SERVICEBUS_CONNECTION_STRING"] ? { testTimeout: 180_000 } : {};

export default defineConfig({
  ssr: { resolve: { conditions: ["ackord-source", "node"] } },
  test: {
    // By default one core is left free, which on two cores runs the files one by one. Most of them wait on sockets.
    maxWorkers: "100%",
    globalSetup: "tools/run-folder.ts",
    setupFiles: "tools/quiet-standard-error.ts",
    testTimeout: 30_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: "shared", include: SHARES_WORKERS, isolate: false, ...ON_AZURE } },
      {
        extends: true,
        test: {
          name: "local",
          include: ["{packages/*/test,test}/**/*.test.ts"],
          exclude: [...SHARES_WORKERS, ...NEEDS_RABBITMQ, ...NEEDS_POSTGRES, "**/node_modules/**"],
        },
      },
      {
        extends: true,
        test: { name: "rabbitmq", include: NEEDS_RABBITMQ, globalSetup: "tools/rabbitmq/global-setup.ts" },
      },
      {
        extends: true,
        test: { name: "postgres", include: NEEDS_POSTGRES, globalSetup: "tools/postgres/global-setup.ts" },
      },
    ],
  },
});
