import { ConfigurationError, type EndpointStatus, type Store, TransportError } from "@ackord/core";
import { type BacklogCounts, NoManagementAddressError, systemClock } from "@ackord/core/adapter";
import { readStatus, Reporter } from "@ackord/core/internal";
import { type BridgeOptions, type Placement, planOf, settingsOf } from "./options.js";
import { heldByBridges, readersOf } from "./presence.js";
import { reasonOf, Side } from "./side.js";
import { leftInStore, type StoreLeft } from "./store-status.js";

const COUNT_TIMEOUT = 120_000;

/** A bridge's options serve as they are. Only `from` is asked. */
export interface BridgeStatusOptions extends Omit<BridgeOptions, "to"> {
  /** Not used. */
  readonly to?: BridgeOptions["to"];
  /** The stores to look in. By default, those of the transactional endpoints and sagas. */
  readonly stores?: readonly Store[];
}

/** What the old broker has for one endpoint. A count that it cannot tell is missing. */
export interface EndpointLeft {
  /** Its name. */
  readonly endpoint: string;
  /** Whether it is listed as moved. */
  readonly moved: boolean;
  /** Messages that are due, with those that a bridge holds. */
  readonly waiting: number | undefined;
  /** Messages that are not due yet. */
  readonly delayed: number | undefined;
  /** Messages in its error queue. */
  readonly parked: number | undefined;
  /** Its consumers there that are not bridges. */
  readonly consumers: number | undefined;
}

/** What {@link bridgeStatus} gives. */
export interface BridgeStatus {
  /** True if there are no `reasons`. */
  readonly safeToSwitchOff: boolean;
  /** What the old broker is still needed for, and each count that could not be had. */
  readonly reasons: readonly string[];
  /** What a person must check, since the broker cannot. */
  readonly notes: readonly string[];
  /** Those that were listed. */
  readonly endpoints: readonly EndpointLeft[];
  /** Delayed messages that the broker keeps in queues or topics which endpoints share. */
  readonly sharedDelayed: number | undefined;
  /** The sum of all stores. Missing if there is none, or one could not be read. */
  readonly store: StoreLeft | undefined;
}

/** Says what is left on the old broker and for it, and whether it can be switched off. It moves no message. */
export async function bridgeStatus(options: BridgeStatusOptions): Promise<BridgeStatus> {
  const { stores: given, ...rest } = options ?? {};
  if (given !== undefined && !Array.isArray(given))
    throw new ConfigurationError("stores must be an array of stores");
  const settings = settingsOf("bridgeStatus", {
    logger: false,
    ...rest,
    to: options?.from,
    topology: "existing",
  });
  const { topology, placements } = planOf(settings);
  const stores = new Set<Store>(
    given ?? placements.flatMap(({ endpoint }) => endpoint.settings.transactional ?? []),
  );
  const old = new Side("old", settings, topology, new Reporter(settings));
  try {
    await old.connect();
    const first = await old.naming(look(old, placements, stores));
    // The counts are not of one moment, so a message that was changing places could be in none of them.
    return first.safeToSwitchOff ? await old.naming(look(old, placements, stores)) : first;
  } finally {
    await old.close();
  }
}

async function look(
  old: Side,
  placements: readonly Placement[],
  stores: ReadonlySet<Store>,
): Promise<BridgeStatus> {
  const reasons: string[] = [];
  const notes = ["A publisher that has no store is not seen. Check that each has moved"];
  const cannotTell =
    (what: string) =>
    (error: unknown): undefined => {
      reasons.push(`Cannot tell ${what}: ${reasonOf(error)}`);
    };
  const store = await sumOfStores(old, stores).catch(cannotTell("what the store holds"));
  const { backlog } = old.driver.features;
  const counted = await old
    .ask(async (signal) => {
      if (!backlog) throw new Error("the transport does not count them");
      return backlog.count(
        placements.map(({ topology }) => topology),
        signal,
      );
    }, COUNT_TIMEOUT)
    .catch(cannotTell("how many messages are delayed"));
  const names = placements.map(({ topology }) => topology.name);
  const statuses = await readStatus(old.driver, systemClock, old.publisher.closed, names);
  const endpoints = await endpointsLeft(old, placements, statuses, counted);

  for (const { endpoint, problem } of statuses) if (problem) cannotTell(`what "${endpoint}" has`)(problem);
  reasons.push(...endpoints.flatMap((left, at) => (statuses[at]?.problem ? [] : reasonsOf(left))));
  if (counted?.shared) reasons.push(`${counted.shared} delayed in queues or topics that endpoints share`);
  if (counted?.undeliverable?.count)
    reasons.push(
      `${counted.undeliverable.count} in "${counted.undeliverable.queue}", whose queue was deleted while they were delayed. Move or purge them with the broker's tools`,
    );
  if (store?.outboxRows || store?.timers)
    reasons.push(
      `The store has ${store.outboxRows} outbox rows and ${store.timers} timers for it. Give them to the new broker with "ackord outbox adopt"`,
    );
  if (store?.hasRelay) reasons.push("A bus with the store is still connected to it");
  if (stores.size === 0) notes.push("No store was looked at, so outbox rows and timers are not counted");
  if (endpoints.some(({ consumers }) => consumers === undefined))
    notes.push("The broker cannot tell which consumers are left. Check that each has moved");
  try {
    for (const endpoint of await othersInUse(old, names))
      reasons.push(`"${endpoint}" is not listed, and has messages or consumers`);
  } catch (error) {
    if (!(error instanceof TransportError)) throw error;
    const flag = error instanceof NoManagementAddressError ? ", or the command's --management-url" : "";
    notes.push(`The broker cannot tell whether it has other endpoints: ${error.message}${flag}`);
  }
  return {
    safeToSwitchOff: reasons.length === 0,
    reasons,
    notes,
    endpoints,
    sharedDelayed: counted?.shared,
    store,
  };
}

/** The broker's endpoints that are not `listed`, and have a message of any kind or a consumer. */
async function othersInUse(old: Side, listed: readonly string[]): Promise<string[]> {
  const all = await readStatus(old.driver, systemClock, old.publisher.closed, undefined);
  const others = all.filter(
    ({ endpoint }) => !listed.some((name) => name.toLowerCase() === endpoint.toLowerCase()),
  );
  const queues = others.map(({ endpoint }) => ({ name: endpoint, types: [], maxDeliveries: 1 }));
  const { backlog } = old.driver.features;
  const counted =
    backlog && queues.length > 0
      ? await old.ask((signal) => backlog.count(queues, signal), COUNT_TIMEOUT)
      : undefined;
  return others.flatMap(({ endpoint, waiting, parked, consumers }, at) => {
    const { delayed, held } = counted?.endpoints[at] ?? {};
    return waiting || parked || consumers || delayed || held ? endpoint : [];
  });
}

async function endpointsLeft(
  old: Side,
  placements: readonly Placement[],
  statuses: readonly EndpointStatus[],
  counted: BacklogCounts | undefined,
): Promise<EndpointLeft[]> {
  const rows = await Promise.all(
    statuses.map(async (status, at) => {
      const { endpoint, consumers: all } = status;
      // With no presence queue, no bridge has marked itself, and every consumer counts as the endpoint's.
      const readers = all ? await readersOf(old, endpoint, systemClock) : undefined;
      const { delayed, held = all === 0 ? 0 : undefined } = counted?.endpoints[at] ?? {};
      return { ...status, delayed, held, consumers: readers?.others ?? all, bridges: readers?.bridges ?? 0 };
    }),
  );
  const unknown = rows.filter(({ held, bridges }) => held === undefined && bridges > 0);
  const asked = await heldByBridges(
    old,
    new Map(unknown.map((row) => [row.endpoint, row.bridges])),
    systemClock,
  );
  return rows.map(({ endpoint, waiting, delayed, parked, consumers, bridges, ...row }, at) => {
    // What the endpoint's own consumers hold is theirs to finish, and they are a reason by themselves.
    const held = row.held ?? (bridges > 0 ? asked.get(endpoint) : 0);
    const due = waiting === undefined || held === undefined ? undefined : waiting + held;
    return { endpoint, moved: placements[at]?.hasMoved === true, waiting: due, delayed, parked, consumers };
  });
}

function reasonsOf({ endpoint, moved, waiting, delayed, parked, consumers }: EndpointLeft): string[] {
  const counts = Object.entries({ waiting, delayed, parked }).filter(([, count]) => count);
  return [
    !moved && `"${endpoint}" has not moved`,
    moved && !!consumers && `"${endpoint}" is still consumed there`,
    counts.length > 0 && `"${endpoint}" has ${counts.map(([what, count]) => `${count} ${what}`).join(", ")}`,
    (waiting === undefined || parked === undefined) &&
      `Cannot tell what "${endpoint}" has. Stop the bridges, and ask again`,
  ].filter((reason) => reason !== false);
}

async function sumOfStores(old: Side, stores: ReadonlySet<Store>): Promise<StoreLeft | undefined> {
  const all = await Promise.all([...stores].map((store) => leftInStore(store, old)));
  if (all.length === 0) return undefined;
  return all.reduce((sum, each) => ({
    outboxRows: sum.outboxRows + each.outboxRows,
    timers: sum.timers + each.timers,
    hasRelay: sum.hasRelay || each.hasRelay,
  }));
}
