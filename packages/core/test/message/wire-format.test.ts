import { defineEndpoint } from "@ackord/core";
import { expect, test } from "vitest";
import { Job, quiet, start } from "../support/setting.ts";

/** A retry copy as format 1 stores it. Such messages wait in queues across upgrades, so this must never change. */
const RETRY_COPY = {
  id: "order-7",
  sendId: "copy-1",
  type: "job",
  contentType: "application/json",
  body: Buffer.from('{"n":7}'),
  headers: {
    tenant: "acme",
    "ackord-correlation-id": "checkout-3",
    "ackord-origin": "first-send",
    "ackord-routing-key": "legacy.job",
    "ackord-attempts": "1",
    "ackord-from-the-future": "kept",
  },
};

test("format 1 is read, and its copies are written, header for header", async () => {
  const seen = [];
  const work = defineEndpoint("work", { retry: { delayed: [5, 6] } }).on(Job, (job, ctx) => {
    const { id, idempotencyKey, correlationId, headers, attempt } = ctx;
    seen.push({ job, id, idempotencyKey, correlationId, headers, attempt });
    throw Object.assign(new TypeError("no"), { stack: "the stack" });
  });
  const { broker, clock } = await start({ endpoints: [work] });
  broker.put(RETRY_COPY);
  await quiet();

  expect(seen[0]).toEqual({
    job: { n: 7 },
    id: "order-7",
    idempotencyKey: "work:job:first-send",
    correlationId: "checkout-3",
    headers: { tenant: "acme" },
    attempt: 2,
  });
  const [retry, parked] = broker.stored;
  const { "ackord-attempts": _attempts, ...carried } = RETRY_COPY.headers;
  const { id, type, contentType, body } = RETRY_COPY;
  expect(retry).toMatchObject({ route: "send", delay: 6, id, type, contentType, body });
  expect(retry.headers).toEqual({ ...carried, "ackord-attempts": "2" });
  expect(parked).toMatchObject({ route: "park", id, type, contentType, body });
  expect(parked.headers).toEqual({
    ...carried,
    "ackord-error-name": "TypeError",
    "ackord-error-message": "no",
    "ackord-error-stack": "the stack",
    "ackord-failed-at": new Date(clock.now()).toISOString(),
    "ackord-failed-attempts": "3",
  });
  expect(new Set([RETRY_COPY.sendId, retry.sendId, parked.sendId]).size).toBe(3);
});

test("a first send is the bare payload, with no header of ours", async () => {
  const { bus, broker } = await start();
  await bus.publish(Job, { n: 7 });
  expect(broker.stored).toMatchObject([
    { body: RETRY_COPY.body, contentType: "application/json", headers: undefined },
  ]);
});
