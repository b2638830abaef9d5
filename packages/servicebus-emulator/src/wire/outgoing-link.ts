import type { Channel } from "./channel.js";
import {
  composite,
  entriesOf,
  type Fields,
  fieldsOf,
  flagOf,
  numberOf,
  symbolMap,
  type Value,
} from "./codec.js";
import { Link } from "./link.js";

const SEND_SETTLED = 1;
const SOURCE = 0x28;
const FILTER_FIELD = 7;

/** What an answer tells the client, besides that it may receive. */
interface Terms {
  readonly filters: Readonly<Record<string, Value>>;
  readonly properties: Readonly<Record<string, Value>>;
}

/** A link on which the client receives. */
export class OutgoingLink extends Link {
  /** Called when the link may have become `ready`. It must send what it has at once: a drain ends after it. */
  onReady: (() => void) | undefined;
  /** The client asked for deliveries that need no settlement. */
  readonly presettled: boolean;
  readonly filters: ReadonlyMap<string, Value>;
  #deliveryCount = 0;
  #credit = 0;
  #draining = false;

  constructor(channel: Channel, handle: number, attach: Fields) {
    super(channel, handle, attach);
    const [, , , sendMode, , source] = attach;
    this.presettled = numberOf(sendMode) === SEND_SETTLED;
    this.filters = entriesOf(fieldsOf(source)[FILTER_FIELD]);
  }

  accept(terms?: Terms): void {
    if (!terms) return this.answer(this.termini);
    const source = [...fieldsOf(this.termini.source)];
    source[FILTER_FIELD] = symbolMap(terms.filters);
    this.answer({
      ...this.termini,
      source: composite(SOURCE, source),
      properties: symbolMap(terms.properties),
    });
  }

  get hasCredit(): boolean {
    return this.#credit > 0;
  }

  get ready(): boolean {
    return this.#credit > 0 && this.attached && this.channel.writable;
  }

  /** Only while `ready`. Returns the delivery's id. */
  send(tag: Buffer, message: Buffer, settled: boolean): number {
    this.#credit--;
    this.#deliveryCount = (this.#deliveryCount + 1) >>> 0;
    return this.channel.transfer(this.handle, tag, message, settled);
  }

  flow([, , , , , deliveryCount, credit, , drain]: Fields): void {
    const inFlight = (this.#deliveryCount - (numberOf(deliveryCount) ?? 0)) | 0;
    this.#credit = Math.max((numberOf(credit) ?? 0) - inFlight, 0);
    this.#draining = flagOf(drain);
  }

  resume(): void {
    if (this.ready) this.onReady?.();
    if (!this.#draining || !this.attached || this.channel.hasBacklog) return;
    this.#draining = false;
    this.#deliveryCount = (this.#deliveryCount + this.#credit) >>> 0;
    this.#credit = 0;
    this.channel.flow(this.handle, this.#deliveryCount, 0, true);
  }
}
