/** Tests park thousands of messages on purpose. This keeps a bus's lines about them out of the tests' output. */

const IS_FILTERED = Symbol.for("ackord.quiet-standard-error");

// Test files that share a worker each run this again.
if (!Reflect.has(process.stderr, IS_FILTERED)) {
  const write = process.stderr.write.bind(process.stderr);
  Object.assign(process.stderr, {
    [IS_FILTERED]: true,
    write: (...args: Parameters<typeof write>) => String(args[0]).startsWith("ackord: ") || write(...args),
  });
}
