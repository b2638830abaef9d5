/**
 * Work that calls a schema several times. It yields each answer, and gets it back awaited, so that one piece of code
 * serves both kinds of schema and stays synchronous for a synchronous one.
 */
export type Steps<Value> = Generator<unknown, Value, unknown>;

/** `yield* awaited(answer)` is to {@link Steps} what `await answer` is to an asynchronous function. */
export function* awaited<Value>(answer: Value | Promise<Value>): Steps<Value> {
  return (yield answer) as Value;
}

/** Gives a promise only if a step yields one. */
export function runSteps<Value>(
  steps: Steps<Value>,
  step: IteratorResult<unknown, Value> = steps.next(),
): Value | Promise<Value> {
  while (!step.done) {
    if (typeof (step.value as PromiseLike<unknown> | undefined)?.then === "function") {
      return Promise.resolve(step.value).then(
        (answer) => runSteps(steps, steps.next(answer)),
        (error: unknown) => runSteps(steps, steps.throw(error)),
      );
    }
    step = steps.next(step.value);
  }
  return step.value;
}
