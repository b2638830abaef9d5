import { writeFile } from "node:fs/promises";
import type { FailedMessage, FailedMessages } from "@ackord/core";
import type { BrokerFlags } from "../broker/choose-transport.js";
import { withBus } from "../broker/with-bus.js";
import { CommandError, EXIT, usageError } from "../command-error.js";
import { unlessInterrupted } from "../interruption.js";
import { systemReason } from "../read-input.js";
import type { Listing } from "../terminal/listing.js";
import { countOfMessages, note, print } from "../terminal/output.js";
import { detailListing } from "./detail-listing.js";
import { jsonListing } from "./json-listing.js";
import { type FilterFlags, ParkedQuery } from "./parked-query.js";
import { tableListing } from "./table-listing.js";
import { describeWrapping, openOrNote } from "./wrapped-body.js";
import { firstNameIn } from "../topology/load-application.js";

interface LookFlags extends BrokerFlags, FilterFlags {
  readonly json?: boolean;
  readonly saveBody?: string;
  readonly module?: string;
}

export function listParked(endpoint: string, flags: LookFlags): Promise<void> {
  return look(endpoint, flags, flags.json ? jsonListing() : tableListing());
}

export function showParked(endpoint: string, flags: LookFlags): Promise<void> {
  const listing = flags.json ? jsonListing() : detailListing();
  if (flags.saveBody === undefined) return look(endpoint, flags, listing);
  return saveBody(endpoint, flags, listing, flags.saveBody);
}

/** Prints the matches, if there is a listing, and gives their count. */
export async function printMatches(
  endpoint: string,
  flags: LookFlags,
  listing: Listing<FailedMessage> | undefined,
  query: ParkedQuery,
): Promise<number> {
  return browsing(endpoint, flags, async (parked) => {
    const count = await query.browse(parked, async (message) => {
      if (listing)
        await print(listing.add(flags.module === undefined ? message : await openOrNote(parked, message)));
    });
    if (listing) await print(listing.end());
    return count;
  });
}

async function look(endpoint: string, flags: LookFlags, listing: Listing<FailedMessage>): Promise<void> {
  const query = new ParkedQuery(endpoint, flags);
  const count = await printMatches(endpoint, flags, listing, query);
  const isCutShort = count === flags.limit;
  if (!isCutShort) query.assertAllSeen();
  if (!flags.json) note(`${countOfMessages(count)}${isCutShort ? ", which is the limit" : ""}`);
}

async function saveBody(
  endpoint: string,
  flags: LookFlags,
  listing: Listing<FailedMessage>,
  file: string,
): Promise<void> {
  const query = new ParkedQuery(endpoint, { ...flags, limit: Math.min(flags.limit ?? 2, 2) });
  const matches: FailedMessage[] = [];
  await browsing(endpoint, flags, (parked) =>
    query.browse(parked, async (message) => {
      if (message.wrapping && flags.module === undefined) throw usageError(describeWrapping(message));
      matches.push(await parked.open(message));
    }),
  );
  const [message, another] = matches;
  if (another) throw usageError("--save-body needs one message, but several match. Pick one by its ref");
  query.assertAllSeen();
  if (!message) throw new CommandError(`No parked message of "${endpoint}" matches`, EXIT.noMatch);
  await writeFile(file, message.body).catch((error: unknown) => {
    throw usageError(`Cannot write "${file}": ${systemReason(error)}`);
  });
  await print(listing.add(message) + listing.end());
}

/** A browse can be dropped at any point: closing the bus gives back whatever it holds. */
function browsing<Result>(
  endpoint: string,
  flags: BrokerFlags,
  work: (parked: FailedMessages) => Promise<Result>,
): Promise<Result> {
  return withBus(flags, "existing", (bus, interrupted, application) =>
    unlessInterrupted(() => work(bus.failed(firstNameIn(application, endpoint))), interrupted),
  );
}
