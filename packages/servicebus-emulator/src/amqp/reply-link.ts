import { BrokerError } from "../broker-error.js";
import type { OutgoingLink } from "../wire/outgoing-link.js";

const MAX_WAITING = 5000;
const TAG = Buffer.from([0]);

/** Carries the replies of `$cbs` or a `$management` node, as the client's credit allows. */
export class ReplyLink {
  readonly link: OutgoingLink;
  readonly #waiting: Buffer[] = [];

  constructor(link: OutgoingLink) {
    this.link = link;
    link.onReady = () => this.#flush();
  }

  send(reply: Buffer): void {
    if (this.#waiting.push(reply) <= MAX_WAITING) return this.#flush();
    this.link.detach(new BrokerError("quota", `More than ${MAX_WAITING} replies are waiting for credit.`));
  }

  #flush(): void {
    while (this.#waiting.length > 0 && this.link.ready) this.link.send(TAG, this.#waiting.shift()!, true);
  }
}
