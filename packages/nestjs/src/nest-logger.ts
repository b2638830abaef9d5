import type { Logger } from "@ackord/core";
import { Logger as NestLogger } from "@nestjs/common";

/** Writes the bus's log lines through Nest's logger, or whatever the application has put in its place. */
export function nestLogger(): Logger {
  const logger = new NestLogger("Ackord");
  return {
    debug: (fields, message) => logger.debug(line(fields, message)),
    info: (fields, message) => logger.log(line(fields, message)),
    warn: (fields, message) => logger.warn(line(fields, message)),
    error: (fields: Fields, message) => logger.error(line(fields, message), fields.err?.stack),
  };
}

interface Fields {
  readonly err?: Error;
}

/** Nest prints a second argument as a line of its own. As JSON, a producer's text cannot forge one either. */
function line({ err, ...fields }: Fields, message: string): string {
  return `${message} ${JSON.stringify({ ...fields, error: err && `${err.name}: ${err.message}` })}`;
}
