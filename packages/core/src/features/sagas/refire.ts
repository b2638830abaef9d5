import { randomUUID } from "node:crypto";
import { ConfigurationError, toError } from "../../base/errors.js";
import { encodePayload } from "../../message/encode-payload.js";
import { identifier } from "../../message/identifier.js";
import { stringifyJson } from "../../message/stringify-json.js";
import { HEADER } from "../../message/wire-headers.js";
import { keyIdOf } from "../../message/wrapping.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import type { SagaId, SagaRecord } from "../../seam/sagas.js";
import type { TimerChange } from "../../seam/timers.js";
import type { DefinedEndpoint } from "../endpoints/endpoint.js";
import { toOutboxMessage, toOutgoingMessage } from "../transactions/outbox/stored-message.js";
import type { AskStore } from "../transactions/store-reader.js";
import { readTimeouts, writeTimeouts } from "./saga-state.js";
import { keep, type KeptMessage, timerOfTimeout } from "./timeout-timer.js";
import { firstNameOf } from "../../message/former-names.js";

/** The store's time, and the names of its brokers. */
export interface Brokers {
  readonly now: number;
  /** Those that have a bus. */
  readonly attended: readonly string[];
  /** In the order in which they came. */
  readonly known: readonly string[];
}

/** What an operator has asked for. */
export interface Refiring {
  readonly type: string | undefined;
  readonly payload: unknown;
  /** The saga's, if its code is at hand. */
  readonly endpoint: DefinedEndpoint | undefined;
  readonly brokers: Brokers;
}

export function brokersOf(ask: AskStore): Promise<Brokers> {
  return ask(async ({ timers, outbox, schedules }) => ({
    now: (await schedules.list()).now,
    attended: (await timers.status(0, 0)).filter(({ attended }) => attended).map(({ name }) => name),
    known: await outbox.brokers(),
  }));
}

/** Sets a timeout again, due now. Its message has a new send id, since the old one may be remembered as finished. */
export async function refire(
  record: SagaRecord,
  id: SagaId,
  { type: wanted, payload, endpoint, brokers }: Refiring,
): Promise<{ record: SagaRecord; timers: TimerChange[] }> {
  const timeouts = readTimeouts(record);
  const known = wanted === undefined ? undefined : endpoint?.routes.get(wanted)?.type;
  const type = chooseType([...timeouts.keys()], known ? firstNameOf(known) : wanted);
  const kept = timeouts.get(type)?.kept;
  const earlier = kept && toOutgoingMessage({ ...kept, age: 0 }, Buffer.from(kept.body, "base64"));
  if (payload !== undefined) assertNotEncrypted(type, endpoint, earlier);
  const content = payload === undefined ? earlier : await compose(id, type, payload, endpoint, earlier?.key);
  if (!content)
    throw new ConfigurationError(
      `The instance has not kept the payload of "${type}". Give it as payload (--payload)`,
    );
  const sendId = randomUUID();
  // With no address, the bus that relays it works one out.
  const message = toOutboxMessage(
    { ...content, id: sendId, sendId },
    chooseBroker(kept, brokers),
    undefined,
    undefined,
  );
  timeouts.set(type, { sendId, due: brokers.now, kept: keep(message) });
  return {
    record: { ...record, timeouts: writeTimeouts(timeouts) },
    timers: [{ name: timerOfTimeout(id, type), timer: { message, due: { at: brokers.now } } }],
  };
}

/** A payload that is given here passes no outgoing stage, so it would be stored and sent as clear text. */
function assertNotEncrypted(
  name: string,
  endpoint: DefinedEndpoint | undefined,
  earlier: OutgoingMessage | undefined,
): void {
  if (!endpoint?.routes.get(name)?.type.encrypted && !(earlier && keyIdOf(earlier) !== undefined)) return;
  throw new ConfigurationError(
    `"${name}" is encrypted, and a given payload would be stored as clear text. It can be fired only with the payload that its instance has kept`,
  );
}

function chooseType(types: readonly string[], wanted: string | undefined): string {
  const [only, ...others] = wanted === undefined ? types : types.filter((type) => type === wanted);
  if (only !== undefined && others.length === 0) return only;
  const listed = types.map((type) => `"${type}"`).join(", ");
  if (only !== undefined) throw new ConfigurationError(`Say which timeout to fire: ${listed}`);
  throw new ConfigurationError(
    types.length > 0
      ? `The timeout "${wanted}" is not set. These are: ${listed}`
      : "The instance has no timeout set",
  );
}

/** The broker may have changed since the timeout was set. A wrong choice shows as an overdue timer, which can be adopted. */
function chooseBroker(kept: KeptMessage | undefined, { attended, known }: Brokers): string {
  if (kept && (attended.length !== 1 || attended.includes(kept.broker))) return kept.broker;
  const broker = known.find((name) => attended.includes(name)) ?? known[0];
  if (broker !== undefined) return broker;
  throw new ConfigurationError("The store knows no broker yet. Start the saga's service first");
}

/** Without the saga's code, the payload goes as JSON, and is checked when it arrives. */
async function compose(
  { saga, key }: SagaId,
  name: string,
  payload: unknown,
  endpoint: DefinedEndpoint | undefined,
  // An ordered saga's queue may refuse a message that has no key.
  orderKey: string | undefined = identifier.safeParse(key).data,
): Promise<Omit<OutgoingMessage, "id" | "sendId">> {
  const type = endpoint?.routes.get(name)?.type;
  let body: Buffer;
  try {
    body = type ? await encodePayload(type, payload) : Buffer.from(stringifyJson(payload) as string);
  } catch (error) {
    throw new ConfigurationError(`Invalid payload for "${name}": ${toError(error).message}`);
  }
  const headers = {
    [HEADER.sagaKey]: key,
    ...(orderKey !== undefined && { [HEADER.key]: orderKey }),
    ...((type?.version ?? 1) > 1 && { [HEADER.version]: String(type?.version) }),
  };
  return {
    route: "send",
    destination: saga,
    type: name,
    contentType: type?.codec.contentType ?? "application/json",
    body,
    headers,
    delay: 0,
    mandatory: true,
    original: undefined,
    key: orderKey,
  };
}
