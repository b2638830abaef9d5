import { once } from "node:events";
import { startConsole } from "@ackord/console";
import { chooseEndpoints, type EndpointFlags } from "../broker/choose-endpoints.js";
import type { BrokerFlags } from "../broker/choose-transport.js";
import { connectionOf } from "../broker/with-bus.js";
import { codeOf } from "../command-error.js";
import { watchForInterruption } from "../interruption.js";
import { type AuditFlags, databaseUrlOf, openAudits, openStore } from "../store/open-store.js";
import { note, printLine } from "../terminal/output.js";
import { firstNameIn } from "../topology/load-application.js";

interface ConsoleFlags extends BrokerFlags, EndpointFlags, AuditFlags {
  readonly port: number;
  readonly host?: string;
  readonly allowHost?: readonly string[];
  readonly readOnly?: boolean;
}

/** A signal is how this command is meant to end, so it counts as success. */
export async function runConsole(flags: ConsoleFlags): Promise<void> {
  const { port, host, allowHost: allowedHosts, readOnly } = flags;
  const connection = await connectionOf(flags);
  const audits = await openAudits(flags);
  const store =
    databaseUrlOf(flags) === undefined && audits.length === 0 ? undefined : await openStore(flags);
  const { names, application } = await chooseEndpoints(flags);
  const endpoints = names?.map(
    (name) => application?.endpoints.find((each) => firstNameIn(application, each.name) === name) ?? name,
  );
  const options = {
    endpoints,
    messages: application?.publishes,
    store,
    audits,
    port,
    host,
    allowedHosts,
    readOnly,
  };
  const running = await startConsole({ ...connection, ...application?.wrapping, ...options }).catch(
    (error: unknown) => {
      if (codeOf(error) !== "EADDRINUSE") throw error;
      throw new Error(`Port ${port} is in use. Pass another --port, or --port 0 to get a free one`);
    },
  );
  try {
    const stopped = once(watchForInterruption(), "abort");
    await printLine(running.url);
    note("Open this address in a browser. Whoever has it can use the console. Stop it with Ctrl-C");
    if (host !== undefined && !/^(?:localhost|127\.|::1$)/.test(host))
      note("It can be reached from other machines, and the connection is not encrypted");
    await stopped;
  } finally {
    await running.close();
  }
}
