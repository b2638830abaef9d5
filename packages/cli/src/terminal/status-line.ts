/** One line on standard error that is written over as work goes on. It shows only on a terminal. */
export class StatusLine {
  #width = 0;

  show(text: string): void {
    if (!process.stderr.isTTY) return;
    // A line that wraps cannot be written over.
    const fitted = text.slice(0, (process.stderr.columns || 80) - 1);
    process.stderr.write(`\r${fitted.padEnd(this.#width)}`);
    this.#width = Math.max(this.#width, fitted.length);
  }

  clear(): void {
    if (this.#width === 0) return;
    // The terminal writes "^C" after the line.
    process.stderr.write("\r\u001b[K");
    this.#width = 0;
  }
}
