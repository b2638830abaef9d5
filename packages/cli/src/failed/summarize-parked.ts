import type { Bus, FailureGroup } from "@ackord/core";
import { chooseEndpoints, type EndpointFlags, statusOf } from "../broker/choose-endpoints.js";
import type { BrokerFlags } from "../broker/choose-transport.js";
import { codeOf } from "../command-error.js";
import { withBus } from "../broker/with-bus.js";
import { unlessInterrupted } from "../interruption.js";
import { countOfMessages, note, print, printJson } from "../terminal/output.js";
import { table, timeCell } from "../terminal/table.js";
import { type FilterFlags, ParkedQuery } from "./parked-query.js";

interface SummaryFlags extends BrokerFlags, EndpointFlags, FilterFlags {
  readonly json?: boolean;
}

interface Group extends FailureGroup {
  readonly endpoint: string;
}

const HEADINGS = ["COUNT", "ENDPOINT", "GROUP", "TYPE", "FIRST", "LAST", "CAUSE"];

export async function summarizeParked(endpoint: string | undefined, given: SummaryFlags): Promise<void> {
  const flags =
    endpoint === undefined ? given : { ...given, endpoint: [endpoint, ...(given.endpoint ?? [])] };
  const groups = await withBus(flags, "existing", (bus, interrupted) =>
    unlessInterrupted(() => readGroups(bus, flags), interrupted),
  );
  if (flags.json) return printJson(groups);
  if (groups.length > 0) await print(table([HEADINGS, ...groups.map(toRow)]));
  const total = groups.reduce((sum, { count }) => sum + count, 0);
  note(`${countOfMessages(total)} in ${groups.length} ${groups.length === 1 ? "group" : "groups"}`);
}

async function readGroups(bus: Bus, flags: SummaryFlags): Promise<Group[]> {
  const { names } = await chooseEndpoints(flags);
  const groups: Group[] = [];
  for (const endpoint of names ?? (await statusOf(bus, names)).map((status) => status.endpoint)) {
    const { filter } = new ParkedQuery(endpoint, flags);
    const found = await bus
      .failed(endpoint)
      .summary(filter)
      .catch((error: unknown) => {
        // The broker's own list has the oldest name too.
        if (names || codeOf(error) !== "later-name") throw error;
        return [];
      });
    for (const group of found) groups.push({ endpoint, ...group });
  }
  return groups.sort((a, b) => b.count - a.count);
}

function toRow({
  count,
  endpoint,
  group,
  type,
  firstFailedAt,
  lastFailedAt,
  error,
  rootCause,
}: Group): string[] {
  const causes = [error, ...(rootCause ? [rootCause] : [])].map(({ name, message }) => `${name}: ${message}`);
  const times = [firstFailedAt, lastFailedAt].map(timeCell);
  return [String(count), endpoint, group, type ?? "-", ...times, causes.join(", caused by ")];
}
