import { z } from "zod";
import { systemClock } from "../../../base/clock.js";
import { ConfigurationError } from "../../../base/errors.js";
import { type Duration, objectWith, parseOptions, positiveDuration } from "../../../base/options.js";
import { within } from "../../../base/wait.js";
import type { BrokerRows } from "../../../seam/outbox.js";
import type { Transport } from "../../../seam/transport.js";
import type { AskStore } from "../store-reader.js";
import { nameOf } from "./census.js";
import { type AskOutbox, nameBroker } from "./name-broker.js";

const CLOSE_TIMEOUT = 2_000;

/** Options for giving outbox rows to a broker. */
export interface AdoptOptions {
  /**
   * The broker whose rows to take: its name, or a part that only it has. By default it is the one that has rows and no
   * bus. If there are several of those, this must say which.
   */
  readonly from?: string;
  /** How long to wait for a broker that is down. Default `"1m"`. */
  readonly connectTimeout?: Duration;
}

const adoptOptions = z.strictObject({
  from: z.string().trim().min(1).optional(),
  connectTimeout: positiveDuration.prefault("1m"),
});

type Source = Pick<BrokerRows, "id" | "name" | "attended">;

export async function adopt(
  askStore: AskStore,
  transport: Transport,
  options: AdoptOptions,
): Promise<number> {
  const ask: AskOutbox = (request) => askStore(({ outbox }) => request(outbox));
  parseOptions("transport to adopt the rows", objectWith<Transport>("describe", "createDriver"), transport);
  const { from, connectTimeout } = parseOptions("options for adopt", adoptOptions, options);
  const driver = transport.createDriver({ clock: systemClock, topology: "create", misconfigured() {} });
  const target = await nameBroker(driver, ask, connectTimeout).finally(() =>
    within(systemClock, CLOSE_TIMEOUT, driver.close(AbortSignal.timeout(CLOSE_TIMEOUT))),
  );
  const { brokers } = await ask((outbox) => outbox.status());
  const withTimers = (await askStore(({ timers }) => timers.status(0, 0))).filter(
    ({ id, first }) => first && !brokers.some((each) => each.id === id),
  );
  const others = [...brokers, ...withTimers].filter(({ name }) => name !== target);
  const source = chooseSource(others, from);
  return source ? ask((outbox) => outbox.adopt(source.id, target)) : 0;
}

function chooseSource(brokers: readonly Source[], from: string | undefined): Source | undefined {
  const exact = brokers.find((each) => nameOf(each) === from);
  const matches = brokers.filter((each) =>
    from === undefined ? !each.attended : nameOf(each).includes(from),
  );
  if (exact || matches.length === 1 || (from === undefined && matches.length === 0))
    return exact ?? matches[0];
  const listed = (matches.length > 0 ? matches : brokers).map((each) => `"${nameOf(each)}"`).join(", ");
  throw new ConfigurationError(
    matches.length > 0
      ? `Several brokers have rows to adopt. Say which with "from" (--from): ${listed}`
      : `No other broker with rows has "${from}" in its name. There are: ${listed || "none"}`,
  );
}
