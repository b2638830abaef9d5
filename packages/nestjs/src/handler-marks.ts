import { ConfigurationError, type Endpoint } from "@ackord/core";

/** Calls a decorated method on its provider. */
export type Invoke = (payload: unknown, ctx: unknown) => Promise<never>;

/** What a decorator leaves on a class. */
export interface HandlerMark {
  readonly endpoint: Endpoint | string;
  readonly method: string | symbol;
  readonly addTo: (endpoint: Endpoint, handler: Invoke) => Endpoint;
}

/** A registered symbol, since a library of handlers may bring its own copy of this package. */
const MARKS = Symbol.for("ackord.nestjs.handlers");

/** The mark holds the method's name and not the method, so that other decorators and spies may replace it. */
export function markHandler(
  endpoint: HandlerMark["endpoint"],
  addTo: HandlerMark["addTo"],
): (target: object, method: string | symbol) => void {
  return (target, method) => {
    if (typeof target !== "object")
      throw new ConfigurationError(
        "A handler must be an instance method, compiled with experimentalDecorators",
      );
    if (typeof endpoint !== "string" && typeof endpoint?.on !== "function") {
      const where = `${target.constructor.name}.${String(method)}`;
      throw new ConfigurationError(`${where} needs an endpoint or its name. Do two files import each other?`);
    }
    const value = [...ownMarks(target), { endpoint, method, addTo }];
    Object.defineProperty(target, MARKS, { value, configurable: true });
  };
}

/** The marks of a class or an instance. A subclass inherits those of each method that it does not decorate anew. */
export function marksOf(provider: unknown): HandlerMark[] {
  const object: unknown = typeof provider === "function" ? provider.prototype : provider;
  if (typeof object !== "object" || object === null) return [];
  const own = ownMarks(object);
  const inherited = marksOf(Object.getPrototypeOf(object));
  return [...inherited.filter(({ method }) => !own.some((mark) => mark.method === method)), ...own];
}

/** It reads no property, since a provider may be a proxy that answers to any. */
function ownMarks(object: object): readonly HandlerMark[] {
  return (Object.getOwnPropertyDescriptor(object, MARKS)?.value as HandlerMark[] | undefined) ?? [];
}
