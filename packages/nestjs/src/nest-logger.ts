import type { Logger } from "@ackord/core";
import { hideSecrets, printable, printableBlock, withoutJsonExcerpt } from "@ackord/core/safe-text";
import { Logger as NestLogger } from "@nestjs/common";

/** Writes the bus's log lines through Nest's logger, or whatever the application has put in its place. */
export function nestLogger(): Logger {
  const logger = new NestLogger("Ackord");
  return {
    debug: (fields, message) => logger.debug(line(fields, message)),
    info: (fields, message) => logger.log(line(fields, message)),
    warn: (fields, message) => logger.warn(line(fields, message)),
    error: (fields: Fields, message) => logger.error(line(fields, message), stackOf(fields)),
  };
}

interface Fields {
  readonly err?: Error;
}

/** Nest prints a second argument as a line of its own. As JSON, a producer's text cannot forge one either. */
function line({ err, ...fields }: Fields, message: string): string {
  const error = err && withoutSecrets(`${err.name}: ${err.message}`);
  return printable(`${withoutSecrets(message)} ${JSON.stringify({ ...fields, error })}`);
}

/** Indented, since it repeats the error's message, whose lines must not pass for the logger's own. */
function stackOf({ err }: Fields): string | undefined {
  return err?.stack && printableBlock(withoutSecrets(String(err.stack)), "  ").trimEnd();
}

function withoutSecrets(text: string): string {
  return hideSecrets(withoutJsonExcerpt(text));
}
