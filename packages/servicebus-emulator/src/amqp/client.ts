import { BrokerError } from "../broker-error.js";
import { entityPathOf } from "../broker/entity-path.js";
import { IdleTimer } from "../broker/idle-timer.js";
import type { Opening, Peer } from "../wire/connection.js";
import type { Link } from "../wire/link.js";
import type { SessionHandler } from "../wire/session.js";
import { attachSender } from "./attach-sender.js";
import { Claims, MANAGEMENT_SUFFIX } from "./claims.js";
import type { Caller, Context } from "./context.js";
import { Receivers } from "./receivers.js";
import { CBS, RequestLinks } from "./request-links.js";

const MAX_PATH_LENGTH = 1024;
/** Azure gives a new connection one minute to attach a link, and five once its last link has gone. */
const PATIENCE_AFTER_LINKS = 5;

/** One connection as Service Bus sees it: decides what each link is for, and whether it is allowed. */
export class Client implements Peer {
  readonly #caller: Caller;
  readonly #claims: Claims;
  readonly #requests: RequestLinks;
  readonly #idle: IdleTimer;
  #idleLimit: number;
  #links = 0;
  #admitted = false;

  constructor(context: Context, { hostname, close }: Opening) {
    const { tier, timetable } = context.namespace;
    this.#caller = { ...context, connection: this, linkUses: new Map() };
    this.#claims = new Claims(context, hostname, () => {
      if (this.#admit()) return;
      throw new BrokerError("quota", `ConnectionsQuotaExceeded: the limit is ${tier.connections}.`);
    });
    this.#requests = new RequestLinks(this.#caller, this.#claims);
    this.#idleLimit = tier.idleConnection;
    this.#idle = new IdleTimer(timetable, () => {
      const reason = `The connection was inactive for more than the allowed ${this.#idleLimit} milliseconds and is closed by container 'LinkTracker'.`;
      close(new BrokerError("disconnected", reason));
    });
    this.#idle.start(this.#idleLimit);
    this.#admit();
  }

  beginSession(): SessionHandler {
    const receivers = new Receivers(this.#caller);
    return {
      attachIncoming: (link) => {
        if (link.transactional) throw BrokerError.unsupported("transactions");
        const path = this.#track(link, link.target);
        if (isRequestNode(path)) this.#requests.attachRequests(link, path);
        else attachSender(link, this.#claims.open("Send", path), this.#caller);
      },
      attachOutgoing: (link) => {
        const path = this.#track(link, link.source);
        if (isRequestNode(path)) this.#requests.attachReplies(link);
        else receivers.attach(link, this.#claims.open("Listen", path));
      },
      settle: (deliveryId, state) => receivers.settle(deliveryId, state),
    };
  }

  end(): void {
    this.#idle.stop();
    if (this.#admitted) this.#caller.tally.connections--;
  }

  /** One connection too many is refused its tokens. Closed as it opens, it would leave the SDK waiting a minute. */
  #admit(): boolean {
    const { tally, namespace } = this.#caller;
    if (!this.#admitted && tally.connections < namespace.tier.connections) {
      tally.countConnection();
      this.#admitted = true;
    }
    return this.#admitted;
  }

  /** Returns the link's path. Any link keeps its connection open, except one to `$cbs`. */
  #track(link: Link, address: string): string {
    if (address.length > MAX_PATH_LENGTH) throw new BrokerError("bad-argument", "The address is too long.");
    const path = entityPathOf(address);
    if (path === CBS) return path;
    this.#links++;
    this.#idle.stop();
    this.#idleLimit = this.#caller.namespace.tier.idleConnection * PATIENCE_AFTER_LINKS;
    link.onEnd(() => {
      if (--this.#links === 0) this.#idle.start(this.#idleLimit);
    });
    if (this.#caller.faults.strikes("lose-link")) throw BrokerError.linkNotFound();
    return path;
  }
}

function isRequestNode(path: string): boolean {
  return path === CBS || MANAGEMENT_SUFFIX.test(path);
}
