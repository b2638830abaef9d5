import { toError } from "@ackord/core/internal";
import { hideSecrets, SECRET } from "@ackord/core/safe-text";

/** What was thrown, as a sentence that may go to the page. */
export function problemOf(thrown: unknown): string {
  return hideSecrets(toError(thrown).message);
}

/** Text whose secrets are numbered, so that they can be put back after someone has edited it. */
export class MaskedText {
  readonly text: string;
  readonly #secrets = new Map<string, string>();

  constructor(original: string) {
    this.text = original.replace(SECRET, (secret) => {
      const mask = `[hidden-${this.#secrets.size + 1}]`;
      this.#secrets.set(mask, secret);
      return mask;
    });
  }

  get hasSecrets(): boolean {
    return this.#secrets.size > 0;
  }

  /** Gives `undefined` if a mask was moved to where its secret would show. */
  restore(edited: string): string | undefined {
    const restored = edited.replace(/\[hidden-\d+\]/g, (mask) => this.#secrets.get(mask) ?? mask);
    const shown = edited.replace(SECRET, "");
    return [...this.#secrets.keys()].some((mask) => shown.includes(mask)) ? undefined : restored;
  }
}
