import type { Clock } from "../../base/clock.js";
import { AckordError, ConfigurationError, type PublishError } from "../../base/errors.js";
import { answerWithin } from "../../base/wait.js";
import type { Reporter } from "../../base/reporter.js";
import { parseOptions } from "../../base/options.js";
import type { Publisher } from "../../send/publisher.js";
import type { ParkedMessage } from "../../seam/parked.js";
import { releaseNotice } from "../ordering/release-notice.js";
import { checkEdit, originOf, type SchemaSource, withBody } from "./edit.js";
import { type Criteria, type FailedFilter, isExplicit, parseFilter } from "./failed-filter.js";
import { type FailedMessage, sizeOfParked, toFailedMessage } from "./failed-message.js";
import type { FailedMessages } from "./failed-messages.js";
import { type FailureGroup, FailureGroups } from "./failure-groups.js";
import type { LaterNames } from "./later-names.js";
import { Pace } from "./pace.js";
import type { ParkedPasses, Pass } from "./parked-passes.js";
import {
  type RemovalOptions,
  removalOptions,
  type ReplayOptions,
  replayOptions,
  type ReplaySettings,
} from "./removal-options.js";
import { failureOf } from "./refs.js";
import { Removal } from "./removal.js";
import { Replay } from "./replay.js";
import { type Match, Selection } from "./selection.js";
import type { Wrappings } from "../bodies/wrappings.js";
import { goesByReference, openFailed, openForEdit, wrapEdit } from "./open-parked.js";

/** What the error queues of one bus share. */
export interface ErrorQueueServices {
  readonly passes: ParkedPasses;
  readonly publisher: Publisher;
  readonly clock: Clock;
  readonly reporter: Reporter;
  readonly wrappings: Wrappings;
  /** The bus's own endpoints and published types. */
  readonly schemas: readonly SchemaSource[];
  /** Is asked before an answer that nothing matched. Missing if the bus has the endpoint's definition. */
  readonly laterNames: LaterNames | undefined;
  /** Is called before a message is replayed or discarded, and gives what to call once it has been. */
  readonly removing?: ((parked: ParkedMessage, isReplay: boolean) => () => void) | undefined;
}

/** A browse reads this far ahead. Most error queues end within it, and then nothing is held while the caller looks. */
const READ_AHEAD = { messages: 1_000, bytes: 16 * 2 ** 20 };

const SCHEMA_TIMEOUT = 30_000;

export class ErrorQueue implements FailedMessages {
  readonly #endpoint: string;
  readonly #services: ErrorQueueServices;

  constructor(endpoint: string, services: ErrorQueueServices) {
    this.#endpoint = endpoint;
    this.#services = services;
  }

  async *browse(filter: FailedFilter = {}): AsyncGenerator<FailedMessage> {
    const pass = await this.#open(this.#parse(filter));
    const ahead: FailedMessage[] = [];
    let hasFound = false;
    try {
      while (await readAhead(pass, ahead)) {
        hasFound = true;
        pass.setIdle(true);
        yield* emptying(ahead);
        pass.setIdle(false);
      }
    } finally {
      await pass.close();
    }
    if (!hasFound && ahead.length === 0) await this.#services.laterNames?.refuse(this.#endpoint);
    yield* emptying(ahead);
  }

  async list(filter?: FailedFilter): Promise<FailedMessage[]> {
    const messages: FailedMessage[] = [];
    for await (const message of this.browse(filter)) messages.push(message);
    return messages;
  }

  open(message: FailedMessage): Promise<FailedMessage> {
    return openFailed(message, this.#services.wrappings);
  }

  async summary(filter?: FailedFilter): Promise<FailureGroup[]> {
    const groups = new FailureGroups();
    for await (const message of this.browse(filter)) groups.add(message);
    return groups.list();
  }

  async replay(filter: FailedFilter = {}, options: ReplayOptions = {}): Promise<number> {
    const criteria = this.#parse(filter);
    const settings = parseOptions("options", replayOptions, options);
    const { body, rate, signal } = settings;
    if (body !== undefined) return this.#replayEdited(criteria, body, settings);
    const { passes, publisher, clock } = this.#services;
    const replay = new Replay(this.#endpoint, publisher);
    const pace = rate === undefined ? undefined : new Pace(rate, clock);
    // The messages are picked once, so that those which fail again meanwhile are not replayed again.
    const shares = pace?.passes(
      await this.#collect(criteria, ({ parked, ref }) => failureOf(parked, ref), signal),
    );
    const selections = (shares?.map((refs) => ({ refs })) ?? [criteria]).map(forRemoval);
    const removal = new Removal(this.#endpoint, passes, settings, {
      replay,
      pace,
      watch: this.#services.removing,
    });
    return this.#vouchFor(await removal.run(selections), signal);
  }

  async discard(filter: FailedFilter = {}, options: RemovalOptions = {}): Promise<number> {
    const criteria = this.#parse(filter);
    if (!isExplicit(criteria)) {
      throw new ConfigurationError(
        "discard needs refs, ids, type or another filter, or { all: true } to delete every message",
      );
    }
    const settings = parseOptions("options", removalOptions, options);
    const manner = {
      announce: (parked: ParkedMessage) => this.#releaseKey(parked),
      watch: this.#services.removing,
    };
    const removal = new Removal(this.#endpoint, this.#services.passes, settings, manner);
    return this.#vouchFor(await removal.run([forRemoval(criteria)]), settings.signal);
  }

  async #vouchFor(count: number, signal: AbortSignal | undefined): Promise<number> {
    if (count === 0) await this.#services.laterNames?.refuse(this.#endpoint, signal);
    return count;
  }

  /** A key would otherwise wait for ever for a message that is gone. With no queue, there is nobody to tell. */
  async #releaseKey({ message }: ParkedMessage): Promise<void> {
    const notice = releaseNotice(this.#endpoint, message);
    if (!notice) return;
    await this.#services.publisher.send(notice, {}).catch((error: PublishError) => {
      if (error.outcome !== "unroutable") throw error;
    });
  }

  async #replayEdited(
    criteria: Criteria,
    body: Uint8Array | string,
    settings: ReplaySettings,
  ): Promise<number> {
    const { passes, publisher, clock, reporter, schemas, wrappings } = this.#services;
    const { signal } = settings;
    const limit = Math.min(criteria.limit ?? 2, 2);
    const [match, another] = await this.#collect({ ...criteria, limit }, (each) => each, signal);
    if (!match) return this.#vouchFor(0, signal);
    if (another)
      throw new AckordError(
        "invalid-edit",
        "A new body is for one message, but several match. Pick one by its ref",
      );
    const sources = [...settings.schemas, ...schemas];
    const parked = match.parked.message;
    const before = await openForEdit(parked, wrappings, signal);
    const after = withBody(before, body, clock.now());
    const { bodies } = wrappings;
    const maxFetchedBytes = goesByReference(this.#endpoint, after, bodies) ? bodies.budget.limit : undefined;
    const timedOut = (): Error =>
      new AckordError("invalid-edit", `The schema did not answer within ${SCHEMA_TIMEOUT} ms`);
    await answerWithin(
      { clock, timeout: SCHEMA_TIMEOUT, timedOut },
      () => checkEdit(this.#endpoint, { before, after, maxFetchedBytes }, sources, reporter),
      { signal },
    );
    const origin = originOf(this.#endpoint, parked, sources, reporter);
    const message = await wrapEdit(this.#endpoint, { parked, after }, sources, wrappings);
    const replay = new Replay(this.#endpoint, publisher, { message, origin });
    return new Removal(this.#endpoint, passes, settings, { replay, watch: this.#services.removing }).run([
      forRemoval({ refs: [failureOf(match.parked, match.ref)] }),
    ]);
  }

  /** Keeps something of each match, and holds nothing afterwards. */
  async #collect<Kept>(
    criteria: Criteria,
    keep: (match: Match) => Kept,
    signal?: AbortSignal,
  ): Promise<Kept[]> {
    const pass = await this.#open(criteria, signal);
    const kept: Kept[] = [];
    try {
      for (let matches; (matches = await pass.next());)
        kept.push(...matches.filter(({ isTwin }) => !isTwin).map(keep));
    } finally {
      await pass.close();
    }
    return kept;
  }

  #open(criteria: Criteria, signal?: AbortSignal): Promise<Pass> {
    return this.#services.passes.open(this.#endpoint, new Selection(criteria, "browse"), signal);
  }

  #parse(filter: FailedFilter): Criteria {
    return parseFilter(filter, this.#services.clock.now());
  }
}

function forRemoval(criteria: Criteria): Selection {
  return new Selection(criteria, "remove");
}

/** Fills `ahead`, and tells whether the pass has more. */
async function readAhead(pass: Pass, ahead: FailedMessage[]): Promise<boolean> {
  for (let bytes = 0; ahead.length <= READ_AHEAD.messages && bytes <= READ_AHEAD.bytes;) {
    const matches = await pass.next();
    if (!matches) return false;
    for (const { parked, ref, isTwin } of matches) {
      if (isTwin) continue;
      ahead.push(toFailedMessage(parked, ref));
      bytes += sizeOfParked(parked);
    }
  }
  return true;
}

/** Lets go of each message as the caller takes it. */
function* emptying(messages: FailedMessage[]): Generator<FailedMessage> {
  for (let message; (message = messages.shift());) yield message;
}
