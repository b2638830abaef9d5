import type { Delivery, OutgoingMessage, ParkedMessage, SendAttempt, Transport } from "@ackord/core/adapter";
import { describeConformance } from "@ackord/testkit/conformance";
import { beforeAll, describe, expect, test } from "vitest";
import { changeDriver, interceptSends } from "../../src/conformance/change-driver.js";
import { runScenario } from "../../src/conformance/scenario.js";
import { SCENARIOS } from "../../src/conformance/scenarios.js";
import { openMemoryBroker } from "./memory-broker.js";

type Break = (transport: Transport) => Transport;

const rewritesMessages =
  (change: (message: OutgoingMessage) => Partial<OutgoingMessage>): Break =>
  (transport) =>
    interceptSends(transport, (attempt, sender) =>
      sender.send({
        message: { ...attempt.message, ...change(attempt.message) },
        begin: () => attempt.begin(),
        confirm: () => attempt.confirm(),
        fail: (failure) => attempt.fail(failure),
      }),
    );

/** Like a client that resolves once a message is in its own buffer, which a close does not flush. */
const confirmsBeforeStoring: Break = (transport) =>
  changeDriver(transport, (driver) => ({
    async openSender(listener, signal) {
      const sender = await driver.openSender(listener, signal);
      const buffered: SendAttempt[] = [];
      return {
        send(attempt) {
          if (!attempt.begin()) return;
          attempt.confirm();
          buffered.push({ message: attempt.message, begin: () => true, confirm() {}, fail() {} });
          if (buffered.length > 10) sender.send(buffered.shift()!);
        },
        close: () => sender.close(),
      };
    },
  }));

const changesDeliveries =
  (change: (delivery: Delivery) => Delivery): Break =>
  (transport) =>
    changeDriver(transport, (driver) => ({
      openReceiver: (endpoint, flow, listener, signal) =>
        driver.openReceiver(
          endpoint,
          flow,
          { ...listener, deliver: (delivery) => listener.deliver(change(delivery)) },
          signal,
        ),
    }));

const acksEarly = changesDeliveries((delivery) => {
  void delivery.settle({ kind: "complete" });
  return { ...delivery, settle() {} };
});

const browsingConsumes: Break = (transport) =>
  changeDriver(transport, (driver) => ({
    async openParked(...call) {
      const reader = await driver.openParked(...call);
      let batch: readonly ParkedMessage[] = [];
      return {
        next: async () => (batch = await reader.next()),
        async close() {
          await batch[0]?.remove();
          await reader.close();
        },
      };
    },
  }));

const answersForTake =
  (answer: boolean): Break =>
  (transport) =>
    changeDriver(transport, ({ features }) => ({
      features: {
        ...features,
        backlog: {
          ...features.backlog!,
          takeDelayed: (endpoints, take, signal) =>
            features.backlog!.takeDelayed(endpoints, (each) => take(each).then(() => answer), signal),
        },
      },
    }));

const BROKEN: [flaw: string, broken: Break, scenario: string, complaint: string][] = [
  [
    "confirms before storing",
    confirmsBeforeStoring,
    "publisher-ends-once-confirmed",
    "the queue held 200 messages",
  ],
  ["acks early", acksEarly, "handler-never-ends", "the unfinished message came again"],
  ["acks early", acksEarly, "retry-copy-is-not-confirmed", "the original came again"],
  [
    "never acks",
    changesDeliveries((delivery) => ({ ...delivery, settle() {} })),
    "two-endpoints-handle-a-type",
    "the queue held 0 messages",
  ],
  [
    "drops headers",
    rewritesMessages(() => ({ headers: undefined })),
    "message-has-ids-and-headers",
    "what the handlers were given",
  ],
  [
    "delivers a delay early",
    rewritesMessages(({ delay }) => ({ delay: delay < 10_000 ? Math.floor(delay / 10) : delay })),
    "messages-are-delayed",
    "messages that came early",
  ],
  [
    "keeps a delayed message that was taken",
    answersForTake(false),
    "delayed-messages-are-taken-early",
    "offered again",
  ],
  [
    "removes a delayed message that was left",
    answersForTake(true),
    "delayed-messages-are-taken-early",
    "the other broker is down",
  ],
  [
    "takes the id for the send id",
    rewritesMessages(({ id }) => ({ sendId: id })),
    "distinct-messages-share-an-id",
    '"handled" was reported 20 times',
  ],
  [
    "ignores mandatory",
    rewritesMessages(() => ({ mandatory: false })),
    "publish-has-no-subscriber",
    "to be 'unroutable'",
  ],
  [
    "removes what a browse has read",
    browsingConsumes,
    "error-queue-is-browsed-again-and-again",
    "the messages of pass 1",
  ],
];

describe("a broken transport fails the suite", () => {
  const failures = new Map();

  // In concurrent tests, Vitest could charge a scenario's failing `rejects` to another test.
  beforeAll(async () => {
    const runs = BROKEN.map(async ([flaw, broken, name]) => {
      const scenario = SCENARIOS.find((each) => each.name === name)!;
      const broker = openMemoryBroker();
      const harness = { open: () => ({ ...broker, transport: broken(broker.transport) }) };
      await runScenario(scenario, harness, 3_000).catch((error) => failures.set(`${flaw} ${name}`, error));
    });
    await Promise.all(runs);
  }, 120_000);

  test.each(BROKEN.map(([flaw, , name, complaint]) => ({ flaw, name, complaint })))(
    "one that $flaw fails $name",
    ({ flaw, name, complaint }) => {
      expect(failures.get(`${flaw} ${name}`)?.message).toMatch(complaint);
    },
  );
});

test("a harness cannot skip by a name that the suite does not have", () => {
  const harness = { open: openMemoryBroker, unsupported: { "acks-are-lots": "a slip of the pen" } };

  expect(() => describeConformance("memory", harness)).toThrow("acks-are-lots");
});
