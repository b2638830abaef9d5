import type { OutboxMessage } from "../../seam/outbox.js";
import type { SagaId } from "../../seam/sagas.js";
import { OWN_TIMERS } from "../transactions/timer-options.js";

/** Every step reads and writes what its instance keeps. */
const MAX_KEPT_BYTES = 16 * 1024;

/** A timeout's message, as its instance keeps it. */
export interface KeptMessage {
  readonly broker: string;
  readonly envelope: string;
  /** In base64. */
  readonly body: string;
}

/** The name of a timeout's timer. Stored rows depend on this form. Only the key can hold a space. */
export function timerOfTimeout({ saga, key }: SagaId, type: string): string {
  return `${OWN_TIMERS}saga ${saga} ${type} ${key}`;
}

/** The instance whose timeout has a timer of this name. */
export function ownerOfTimer(name: string): SagaId | undefined {
  const [kind, saga = "", , ...key] = name.split(" ");
  return kind === `${OWN_TIMERS}saga` ? { saga, key: key.join(" ") } : undefined;
}

export function keep(message: OutboxMessage | undefined): KeptMessage | undefined {
  if (!message || message.body.length + message.envelope.length > MAX_KEPT_BYTES) return undefined;
  return { broker: message.broker, envelope: message.envelope, body: message.body.toString("base64") };
}
