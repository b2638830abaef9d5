import { randomBytes, randomUUID } from "node:crypto";
import { connect, defineEndpoint, defineMessage, memory } from "@ackord/core";
import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";

export const CALL = { signal: new AbortController().signal, topology: "create" };

/** What every ready-made body store must do. */
export function bodyStoreCases(open) {
  test("a body of 5 MB passes from one bus to another", async () => {
    const Scan = defineMessage("scan", z.instanceof(Uint8Array), { codec: "bytes" });
    const [transport, sent] = [memory({ maxBodyBytes: 1_000 }), randomBytes(5_000_000)];
    let arrived;
    const got = new Promise((resolve) => (arrived = resolve));
    const consumer = await connect({
      transport,
      bodyStore: open(),
      endpoints: [defineEndpoint("work").on(Scan, arrived)],
    });
    const producer = await connect({ transport, bodyStore: open() });
    onTestFinished(() => producer.close().then(() => consumer.close()));
    await producer.publish(Scan, sent);
    expect(sent.equals(await got)).toBe(true);
  });

  test("a put may be repeated, a get reads one byte more than it expects, and a missing body is undefined", async () => {
    const [store, key] = [open(), randomUUID()];
    for (const _ of [1, 2]) await store.put(key, Buffer.from("abcdef"), CALL);
    const read = async (size) => Buffer.from(await store.get(key, { ...CALL, size })).toString();
    expect([await read(6), await read(2), await read(60)]).toEqual(["abcdef", "abc", "abcdef"]);
    expect(await store.get(randomUUID(), { ...CALL, size: 6 })).toBeUndefined();
  });
}
