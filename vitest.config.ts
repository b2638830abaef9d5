import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";

/** Their tests leave nothing global changed, so they share workers, and need not each load the libraries again. */
const SHARE_WORKERS =
  "packages/{core,testkit,azure-servicebus,servicebus-emulator,rabbitmq,postgres,bridge}/test";
/** A real namespace takes longer than the emulator. */
const ON_AZURE = process.env["SERVICEBUS_CONNECTION_STRING"] ? { testTimeout: 180_000 } : {};

/** The files that need this server, or none: those that share workers, and the rest. Each of the two starts its own. */
function projectsOn(server?: "rabbitmq" | "postgres"): TestProjectInlineConfiguration[] {
  const name = server ?? "local";
  const files = server ? `**/*.${server}.test.ts` : "**/*.test.ts";
  const others = ["**/node_modules/**", ...(server ? [] : ["**/*.{rabbitmq,postgres}.test.ts"])];
  const setup = server ? { globalSetup: `tools/${server}/global-setup.ts` } : ON_AZURE;
  return [
    { name, include: [`${SHARE_WORKERS}/${files}`], exclude: others, isolate: false },
    {
      name: `${name}, alone`,
      include: [`{packages/*/test,test}/${files}`],
      exclude: [...others, `${SHARE_WORKERS}/**`],
    },
  ].map((test) => ({ extends: true, test: { ...test, ...setup } }));
}

export default defineConfig({
  ssr: { resolve: { conditions: ["ackord-source", "node"] } },
  test: {
    // By default one core is left free, which on two cores runs the files one by one. Most of them wait on sockets.
    maxWorkers: "100%",
    // A larger young generation spares the workers much garbage collection.
    execArgv: ["--max-semi-space-size=64"],
    globalSetup: "tools/run-folder.ts",
    setupFiles: "tools/quiet-standard-error.ts",
    testTimeout: 30_000,
    hookTimeout: 60_000,
    projects: [...projectsOn(), ...projectsOn("rabbitmq"), ...projectsOn("postgres")],
  },
});
