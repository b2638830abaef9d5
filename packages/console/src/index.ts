export type { ActionRecord } from "./actions/action-log.js";
export type { ConsoleOptions } from "./console-options.js";
export { type RunningConsole, startConsole } from "./start-console.js";
