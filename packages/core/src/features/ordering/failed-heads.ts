import { LRUCache } from "lru-cache";
import type { HeldKey } from "../../base/health.js";
import type { EndpointServices } from "../../receive/endpoint-services.js";
import type { EndpointJob } from "../../receive/extension.js";
import type { Outcome } from "../../receive/outcomes.js";
import type { Setback, Step } from "../../receive/recovery/decide.js";
import { fingerprint, type InPlaceRetries } from "./in-place-retries.js";

const FIRST_DELAY = 1_000;
const LONGEST_DELAY = 60_000;
const MAX_REMEMBERED = 10_000;

/** The first message of a key, which has failed here. */
interface Head {
  readonly message: string;
  setback: Setback;
  /** Set once its retries have run out. */
  heldSince: number | undefined;
  tries: number;
  /** Those who have asked to skip it. */
  readonly skips: ((isParked: boolean) => void)[];
}

/** Keeps a failed message in its place for as long as it takes, or until a person skips it. */
export class FailedHeads {
  readonly #services: EndpointServices;
  readonly #retries: InPlaceRetries;
  readonly #here = new Map<EndpointJob, Head>();
  /** Those that were given back, and may come again. */
  readonly #away = new LRUCache<string, Head>({ maxSize: MAX_REMEMBERED, sizeCalculation: () => 1 });

  constructor(services: EndpointServices, retries: InPlaceRetries) {
    this.#services = services;
    this.#retries = retries;
  }

  /** The keys whose retries have run out. */
  held(behind: (job: EndpointJob) => number): HeldKey[] {
    return [...this.#here].flatMap(([job, { heldSince, setback }]) => {
      if (heldSince === undefined) return [];
      const { key = "", id, type } = job.label;
      const { name, message } = setback.error;
      return [{ key, id, type, error: { name, message }, waiting: behind(job), since: new Date(heldSince) }];
    });
  }

  /** Waits in place for a retry that the endpoint's settings ask for. */
  retry(job: EndpointJob, setback: Setback, delay: number): Outcome {
    this.#note(job, setback);
    return this.#retries.postpone(job, delay);
  }

  /** Takes the place of parking. A message that crashes its process is not tried again. */
  hold(job: EndpointJob, setback: Setback): Step {
    const begin = (delay: number): Outcome => {
      const head = this.#note(job, setback);
      head.tries++;
      if (head.heldSince === undefined) this.#report(job, head);
      return this.#retries.postpone(job, delay);
    };
    if (setback.of === "admission") return { action: "extension", take: async () => begin(Infinity) };
    const delay = Math.min(LONGEST_DELAY, FIRST_DELAY * 2 ** (this.#here.get(job)?.tries ?? 0));
    return { action: "retry-later", delay, isDeferral: false, inPlace: () => begin(delay) };
  }

  /** Gives the failure to park it with, if a person has skipped it. */
  skipped(job: EndpointJob): Setback | undefined {
    const head = this.#here.size > 0 ? this.#here.get(job) : undefined;
    return head?.skips.length ? { ...head.setback, of: "admission" } : undefined;
  }

  /** Resolves once the key's failed message has been settled, and says whether for good. */
  async skip(key: string): Promise<boolean> {
    const [job, head] = [...this.#here].find(([{ label }]) => label.key === key) ?? [];
    if (!job || !head) return false;
    const settled = new Promise<boolean>((resolve) => head.skips.push(resolve));
    this.#retries.wake(job);
    return settled;
  }

  /** Knows a message again that has come back after a lost link or a pause. */
  recognize(job: EndpointJob): void {
    const head = this.#away.size > 0 ? this.#away.get(fingerprint(job.label)) : undefined;
    if (!head) return;
    this.#away.delete(head.message);
    this.#here.set(job, head);
  }

  settled(job: EndpointJob): void {
    const head = this.#here.size > 0 ? this.#here.get(job) : undefined;
    if (!head) return;
    this.#here.delete(job);
    const isFinal = job.settlement?.kind !== "release";
    for (const tell of head.skips.splice(0)) tell(isFinal);
    if (!isFinal) this.#away.set(head.message, head);
  }

  #note(job: EndpointJob, setback: Setback): Head {
    const head = this.#here.get(job) ?? {
      message: fingerprint(job.label),
      setback,
      heldSince: undefined,
      tries: 0,
      skips: [],
    };
    head.setback = setback;
    this.#here.set(job, head);
    return head;
  }

  /** Nothing is parked, so this is the only sign that a person gets. */
  #report({ about, label: { key = "" } }: EndpointJob, head: Head): void {
    const { clock, reporter } = this.#services;
    const { error } = head.setback;
    head.heldSince = clock.now();
    reporter.emit("keyHeld", { ...about, key, error });
    const what = `Endpoint "${about.endpoint}" holds the key ${JSON.stringify(key)} until message ${about.id} succeeds or is skipped`;
    reporter.critical("key-held", about.endpoint, what, error);
  }
}
