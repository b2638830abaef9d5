/**
 * Makes other people's text safe to show. It is for Ackord's own packages, and loads no dependency, so that the
 * command can report a mistake at once.
 */

export { printable, printableBlock } from "./base/printable.js";
export { hideHeader, hideSecrets, SECRET, withoutJsonExcerpt } from "./base/secrets.js";
