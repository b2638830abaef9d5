import type { FailedMessages, ReplayOptions } from "@ackord/core";
import type { BrokerFlags } from "../broker/choose-transport.js";
import { withBus } from "../broker/with-bus.js";
import { CommandError, EXIT, messageOf, usageError } from "../command-error.js";
import { exitCodeOf } from "../explain-failure.js";
import { unlessInterrupted } from "../interruption.js";
import { countOfMessages, note, printLine } from "../terminal/output.js";
import { StatusLine } from "../terminal/status-line.js";
import { printMatches } from "./look-at-parked.js";
import { type FilterFlags, ParkedQuery } from "./parked-query.js";
import { type ReplayFlags, readReplayOptions } from "./replay-options.js";
import { tableListing } from "./table-listing.js";
import { firstNameIn } from "../topology/load-application.js";
import type { DatabaseFlags } from "../store/open-store.js";
import { operatorAudit } from "../trace/operator-audit.js";

type Removal = "replay" | "discard";

interface RemovalFlags extends BrokerFlags, DatabaseFlags, FilterFlags, ReplayFlags {
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

const DONE: Readonly<Record<Removal, string>> = { replay: "Replayed", discard: "Discarded" };

export async function removeParked(removal: Removal, endpoint: string, flags: RemovalFlags): Promise<void> {
  const { dryRun = false, json } = flags;
  if (new ParkedQuery(endpoint, flags).kinds === 0 && !flags.all) {
    throw usageError(
      `Say which messages to ${removal}: pass --ref, --id, --type or --all, or another filter such as --error`,
    );
  }
  const count = await (dryRun ? rehearse(endpoint, flags) : remove(removal, endpoint, flags));
  const summary = `${dryRun ? `Would ${removal}` : DONE[removal]} ${countOfMessages(count)}`;
  await printLine(json ? JSON.stringify({ count, dryRun }) : summary);
}

async function rehearse(endpoint: string, flags: RemovalFlags): Promise<number> {
  if (flags.body !== undefined) note("A dry run does not check the new body");
  const query = new ParkedQuery(endpoint, flags);
  const count = await printMatches(endpoint, flags, flags.json ? undefined : tableListing(), query);
  // RabbitMQ may put what was read behind what was not, so this very look can change which come first.
  if (count === flags.limit)
    note("The limit was reached, so a real run may pick other matches. To be sure, pass --ref");
  else query.assertAllSeen();
  return count;
}

async function remove(removal: Removal, endpoint: string, flags: RemovalFlags): Promise<number> {
  const query = new ParkedQuery(endpoint, flags);
  const unchanged = `, so nothing was ${DONE[removal].toLowerCase()}`;
  const status = new StatusLine();
  try {
    return await withBus(
      flags,
      "existing",
      async (bus, interrupted, application) => {
        const parked = bus.failed(firstNameIn(application, endpoint));
        const options = await unlessInterrupted(() => readReplayOptions(flags), interrupted);
        status.show("Reading parked messages…");
        // A removal gives only a count. That tells whether one name matched, but not which of several.
        if (query.unseen > 1) {
          await unlessInterrupted(() => query.search(parked), interrupted);
          query.assertAllSeen(unchanged);
        }
        const count = await withProgress(removal, parked, query, status, { ...options, signal: interrupted });
        if (count === 0) query.assertAllSeen(unchanged);
        if (count === 0 && options.body !== undefined)
          throw new CommandError(`No parked message of "${endpoint}" matches${unchanged}`, EXIT.noMatch);
        return count;
      },
      await operatorAudit(flags),
    );
  } finally {
    status.clear();
  }
}

async function withProgress(
  removal: Removal,
  parked: FailedMessages,
  query: ParkedQuery,
  status: StatusLine,
  options: ReplayOptions & { readonly signal: AbortSignal },
): Promise<number> {
  const { signal } = options;
  let count = 0;
  const done = (): string => `${DONE[removal]} ${countOfMessages(count)}`;
  const showStatus = (): void =>
    status.show(signal.aborted ? `${done()}. Stopping; Ctrl-C again quits at once` : `${done()}…`);
  signal.addEventListener("abort", showStatus);
  try {
    const onRemoved = (refs: readonly string[]): void => {
      count += refs.length;
      showStatus();
    };
    return await parked[removal](query.filter, { ...options, onRemoved });
  } catch (error) {
    // Any other error has the count already.
    if (error !== signal.reason) throw error;
    throw new CommandError(`${messageOf(error)}. ${done()} before that`, exitCodeOf(error));
  }
}
