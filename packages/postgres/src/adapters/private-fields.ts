import { runInThisContext } from "node:vm";

const HOLDER = "ackord.privateFields";

/** The part of the inspector's answer that Node's types lack. */
interface Properties {
  readonly privateProperties?: readonly { readonly value?: { readonly objectId?: string } }[];
}

/**
 * Gives a way to find, among an object's `#private` fields, the one that has a given member. Kysely keeps its pg
 * pool and clients in such fields, and a pool that nobody listens to ends the process when a connection dies.
 *
 * No public way leads there. Kysely's connection only runs queries, pg shows a query its socket but not the client
 * that emits the error, and a patch of pg's prototypes would change every other pool too.
 *
 * This asks V8 inside the process, opens no port, and changes nothing. Where Node has no inspector, it finds nothing.
 */
export async function privateFieldFinder(): Promise<(owner: unknown, member: string) => unknown> {
  const inspector = await import("node:inspector").catch(() => undefined);
  return (owner, member) => {
    const holder = { owner, fields: [] as object[] };
    // Under Jest, `globalThis` is not the one that the inspector sees.
    const global = runInThisContext("globalThis") as Record<symbol, unknown>;
    const reference = `globalThis[Symbol.for("${HOLDER}")]`;
    const session = inspector && new inspector.Session();
    const ask = <Answer>(method: string, parameters: object): Answer => {
      let answer: unknown;
      // A session on the same thread answers at once.
      session?.post(method, parameters, (_, result) => (answer = result));
      return answer as Answer;
    };
    try {
      global[Symbol.for(HOLDER)] = holder;
      session?.connect();
      const { objectId } = ask<{ result: { objectId: string } }>("Runtime.evaluate", {
        expression: `${reference}.owner`,
      }).result;
      const { privateProperties = [] } = ask<Properties>("Runtime.getProperties", { objectId });
      ask("Runtime.callFunctionOn", {
        objectId,
        functionDeclaration: `function (...fields) { ${reference}.fields = fields; }`,
        arguments: privateProperties.flatMap(({ value }) =>
          value?.objectId ? { objectId: value.objectId } : [],
        ),
      });
      return holder.fields.find((field) => member in field);
    } catch {
      return undefined;
    } finally {
      session?.disconnect();
      delete global[Symbol.for(HOLDER)];
    }
  };
}
