/** Scripts rely on these. A command that a signal stopped exits with 128 plus the signal's number. */
export const EXIT = {
  ok: 0,
  failed: 1,
  usage: 2,
  noMatch: 3,
  unknownOutcome: 4,
  needsAttention: 5,
} as const;

/** A failure that has its own exit code. */
export class CommandError extends Error {
  readonly exitCode: number;

  constructor(message: string, exitCode: number) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** The command line, or a file that it names, is wrong. */
export function usageError(message: string): CommandError {
  return new CommandError(message, EXIT.usage);
}

/** A module may throw any value. */
export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message || thrown.name : String(thrown);
}

export function codeOf(thrown: unknown): unknown {
  return (thrown as { code?: unknown } | null | undefined)?.code;
}
