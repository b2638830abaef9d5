import type { PublishOutcome } from "@ackord/core";

/** One message's history. */
interface Line {
  /** No handler may start before this, in epoch milliseconds. */
  readonly due: number;
  outcome: PublishOutcome | "confirmed" | undefined;
  /** The process of each run that has started. */
  readonly runs: object[];
  isHandled: boolean;
}

/** The sums of a ledger. */
export interface Totals {
  readonly sent: number;
  readonly confirmed: number;
  readonly unknown: number;
  /** Those whose outcome says that the broker does not have them. */
  readonly refused: number;
  readonly handled: number;
  /** Confirmed, and never handled. */
  readonly lost: number;
  /** Runs after a message's first, whether or not that one finished. */
  readonly rerun: number;
  /** Publishes with no answer, deliveries never settled, messages left on the broker, buses that did not close. */
  readonly hung: number;
}

/** What happened to every message of one scenario, kept apart from the processes that handle them. */
export class Ledger {
  /** The completion store that consumers may share. */
  readonly store = new Map<string, string>();
  readonly #lines: Line[] = [];
  readonly #complaints = new Map<string, number>();
  #hangs = 0;
  #excusedReruns = 0;

  /** Enters a message that is about to be sent, and gives its number. */
  open(delay: number): number {
    return (
      this.#lines.push({ due: delay && Date.now() + delay, outcome: undefined, runs: [], isHandled: false }) -
      1
    );
  }

  answered(number: number, outcome: NonNullable<Line["outcome"]>): void {
    this.#line(number).outcome = outcome;
  }

  /** @param couldKnowOfOthers - The process shares a store, which had not told it that the message was new. */
  started(number: number, process: object, couldKnowOfOthers: boolean): void {
    const { runs, due } = this.#line(number);
    if (Date.now() < due) this.complain("a delayed message came early");
    if (runs.includes(process)) this.complain("a process ran a message that it had run before");
    else if (runs.length > 0 && couldKnowOfOthers) this.complain("a message ran again in spite of the store");
    runs.push(process);
  }

  finished(number: number): void {
    this.#line(number).isHandled = true;
  }

  /** A consumer has lost its link for good, so another may run what it had not acked: at most `count` messages. */
  excuseReruns(count: number): void {
    this.#excusedReruns += count;
  }

  hang(count: number): void {
    this.#hangs += count;
  }

  complain(complaint: string): void {
    this.#complaints.set(complaint, (this.#complaints.get(complaint) ?? 0) + 1);
  }

  /** Confirmed messages whose delay has not passed. */
  get waiting(): number {
    const now = Date.now();
    return this.#count(({ outcome, due }) => outcome === "confirmed" && due > now);
  }

  totals(): Totals {
    return {
      sent: this.#lines.length,
      confirmed: this.#count(({ outcome }) => outcome === "confirmed"),
      unknown: this.#count(({ outcome }) => outcome === "unknown"),
      refused: this.#count(isRefused),
      handled: this.#count(({ isHandled }) => isHandled),
      lost: this.#count(({ outcome, isHandled }) => outcome === "confirmed" && !isHandled),
      rerun: this.#lines.reduce((sum, { runs }) => sum + Math.max(0, runs.length - 1), 0),
      hung: this.#hangs + this.#count(({ outcome }) => outcome === undefined),
    };
  }

  /** Every broken promise. The scenario has passed if there is none. */
  problems(): string[] {
    const { lost, hung, rerun } = this.totals();
    const counts: (readonly [string, number])[] = [
      ["a confirmed message was lost", lost],
      ["something hung", hung],
      ["more messages ran again than the faults can explain", rerun - this.#excusedReruns],
      [
        "a message ran though its publish had been refused",
        this.#count((line) => isRefused(line) && line.runs.length > 0),
      ],
      ...this.#complaints,
    ];
    return counts.filter(([, count]) => count > 0).map(([problem, count]) => `${problem} (${count}×)`);
  }

  #line(number: number): Line {
    const line = this.#lines[number];
    if (!line) throw new RangeError(`Message ${number} was never sent`);
    return line;
  }

  #count(matches: (line: Line) => boolean): number {
    return this.#lines.reduce((sum, line) => sum + Number(matches(line)), 0);
  }
}

/** Every message goes to one queue, so `rejected` cannot mean that some subscribers have it. */
function isRefused({ outcome }: Line): boolean {
  return outcome === "not-sent" || outcome === "unroutable" || outcome === "rejected";
}
