import { usageError } from "./command-error.js";

/** Any scheme counts, since whoever misplaces a URL may also misspell it. */
const CREDENTIAL = /:\/.*:.*@|SharedAccess(?:Key|Signature)\s*=/is;

/** The start of a web address with no user. Its port, or a colon in its query, is no password. */
const WEB_ORIGIN = /https?:\/\/[^/@]*\//gi;

/** In a JSON body, a URL in one field and an e-mail address in another make no credential. */
const END_OF_FIELD = /"[\s\]}]*,/;

const ADDRESS_FLAGS = ["--broker", "--database", "--audit", "--management-url"];
/** Other commands have a `--from` that is no address. */
const BRIDGE_FLAGS = [...ADDRESS_FLAGS, "--from", "--to"];

/**
 * Refuses a password or key anywhere but in an address. Elsewhere it could be sent as part of a message, or be
 * quoted in an error, perhaps cut short so that `hideSecrets` would not know it.
 */
export function refuseStraySecrets(args: readonly string[]): void {
  const flags = args.includes("bridge") ? BRIDGE_FLAGS : ADDRESS_FLAGS;
  const stray = args.findIndex(
    (arg, index) =>
      arg.split(END_OF_FIELD).some((field) => CREDENTIAL.test(field.replace(WEB_ORIGIN, ""))) &&
      !flags.some((flag) => args[index - 1] === flag || arg.startsWith(`${flag}=`)),
  );
  if (stray < 0) return;
  throw usageError(
    `Argument ${stray + 1} holds a password or key. A broker's URL or connection string goes in --broker or BROKER_URL, and a database's in DATABASE_URL`,
  );
}
