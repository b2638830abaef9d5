import {
  applyTopology,
  ConfigurationError,
  connect,
  defineEndpoint,
  defineMessage,
  describeTopology,
  memory,
  selectTransport,
} from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { Job, quiet, start } from "../support/setting.ts";

const nothing = () => {};

test.each(["", "a b", "-a", "a.", "a/b", "é", "x".repeat(51), "ackord.x", "AMQ.x", "x.Error", undefined])(
  "the endpoint name %j is refused",
  (name) => expect(() => defineEndpoint(name)).toThrow(ConfigurationError),
);

test.each(["orders.*", "orders.#", "a b", "x".repeat(191)])("the type %j is refused", (type) =>
  expect(() => defineMessage(type, z.unknown())).toThrow(ConfigurationError),
);

test.each([
  [() => defineEndpoint("a", { concurency: 1 }), /concurency/],
  [
    () => defineEndpoint("a", { retry: { delayed: ["10s", "soon"] } }),
    /retry\.delayed\[1\]: must be a number of milliseconds/,
  ],
  [() => defineEndpoint("a", { tracking: { store: {} } }), /tracking\.store/],
  [() => defineEndpoint("a").on(Job, nothing).on(Job, nothing), /already handles "job"/],
  [() => defineEndpoint("a").on("job", nothing), /defineMessage/],
  [() => defineEndpoint("a").on(Job), /handler.*must be a function/],
  [() => defineMessage("a", {}), /Standard Schema/],
  [() => defineMessage("a", z.string(), { codec: "xml" }), /codec/],
])("a mistake is named: %s", (mistake, message) => expect(mistake).toThrow(message));

test.each([
  [{ transport: "amqp://user:hunter2@host" }, /^(?!.*hunter2).*transport/],
  [{ publish: { maxOutstanding: 0 } }, /publish\.maxOutstanding/],
  [{ on: { critcal: nothing } }, /critcal/],
  [{ endpoints: [{ name: "a" }] }, /endpoints\[0\]/],
  [{ endpoints: [defineEndpoint("a"), defineEndpoint("a")] }, /Two endpoints/],
  [{ endpoints: [defineEndpoint("a"), defineEndpoint("A")] }, /differ only in case/],
  [
    { endpoints: [defineEndpoint("a").on(Job, nothing).on(defineMessage("Job", z.unknown()), nothing)] },
    /differ only in case/,
  ],
])("connect names a mistake: %#", (options, message) =>
  expect(connect({ transport: memory(), ...options })).rejects.toThrow(message),
);

test("an endpoint is a value, and dropping what .on() returns is reported", async () => {
  const endpoint = defineEndpoint("work");
  expect(endpoint.on(Job, nothing).messages).toEqual([Job]);
  const { events } = await start({ endpoints: [endpoint] });
  await quiet();
  expect(events.critical).toMatchObject([{ kind: "no-handlers" }]);
});

test.each(["memory://", " MEMORY://\n", { transport: "memory", maxMessages: 5 }])(
  "selectTransport reads %j",
  (config) => expect(selectTransport(config, []).name).toBe("memory"),
);

test.each([
  [undefined, /No broker is configured/],
  ["  ", /No broker is configured/],
  ["amqp://user:hunter2@host", /No adapter knows/],
  ['"memory://"', /quotation mark/],
  [{ transport: "amqp://user:hunter2@host" }, /must be one of "memory"/],
  [{ transport: "memory", password: "hunter2" }, /password/],
])("selectTransport refuses %j, and prints no secret", (config, message) => {
  expect(() => selectTransport(config, [])).toThrow(message);
  expect(() => selectTransport(config, [])).not.toThrow(/hunter2/);
});

test("topology can be described with no connection, and applied without receiving", async () => {
  const options = { transport: memory(), endpoints: [defineEndpoint("work").on(Job, nothing)] };
  expect(describeTopology(options).entities.map((entity) => entity.name)).toEqual(["work", "work.error"]);
  expect(options.transport.stats().queues).toEqual([]);

  await applyTopology(options);
  const { bus } = await start({ transport: options.transport, topology: "existing" });
  await bus.publish(Job, { n: 1 }, { mandatory: true });
  await applyTopology(options);
  expect(options.transport.stats().queues).toMatchObject([{ name: "work", ready: 1, consumers: 0 }]);
});
