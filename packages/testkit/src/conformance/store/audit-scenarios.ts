import { deepStrictEqual, rejects, strictEqual } from "node:assert";
import { randomUUID } from "node:crypto";
import { defineEndpoint, defineMessage, inspectAudit } from "@ackord/core";
import type { AuditRow } from "@ackord/core/adapter";
import { z } from "zod";
import { createTestBus } from "../../test-bus/create-test-bus.js";
import { message, PATIENT, type StoreScenario } from "./store-stage.js";

const Placed = defineMessage("placed", z.string());
const Charged = defineMessage("charged", z.string());
const ODD = "o'r\\d\t\n\0?$1:é\u{1F4E6}";
const WEEK = 7 * 86_400_000;

function row(record: string, terms: Partial<AuditRow> = {}): AuditRow {
  return { flow: "flow", id: undefined, key: undefined, sagaKey: undefined, record, ...terms };
}

export const AUDIT_SCENARIOS: readonly StoreScenario[] = [
  {
    name: "an audit row is found by each of its terms, the newest first, until its retention ends",
    async run({ driver, clock }) {
      const { audit } = driver;
      const found = async (terms: string[], limit = 10): Promise<string[]> =>
        (await audit.find(terms, limit)).sort();
      await audit.write(
        [row("1 \\ ' ?", { id: ODD, key: "key" }), row("2", { flow: "", sagaKey: "key" })],
        [],
      );
      await clock.advance(1_000);
      await audit.write([row("3")], []);
      deepStrictEqual(await found([ODD]), ["1 \\ ' ?"]);
      deepStrictEqual(await found([""]), ["2"]);
      deepStrictEqual(await found(["key", "flow"]), ["1 \\ ' ?", "2", "3"]);
      deepStrictEqual(await found(["key", "flow"], 1), ["3"]);
      deepStrictEqual(await found(["Key"]), []);
      await clock.advance(WEEK - 1_000);
      deepStrictEqual(await found(["key", "flow"]), ["3"]);
      strictEqual(await driver.sweep(10), 2);
    },
  },
  {
    name: "a note of an audit gap lapses unless it is renewed or deleted",
    async run({ driver: { audit }, clock }) {
      const [id, other] = [randomUUID(), randomUUID()];
      await audit.write(
        [],
        [
          { id, text: "first", lifetime: 1_000 },
          { id: other, text: "other", lifetime: 0 },
        ],
      );
      await clock.advance(900);
      await audit.write([], [{ id, text: "second", lifetime: 1_000 }]);
      await clock.advance(900);
      deepStrictEqual(await audit.notes(10), [
        { text: "second", hasLapsed: false },
        { text: "other", hasLapsed: true },
      ]);
      await audit.write([], [{ id: other, text: undefined, lifetime: 0 }]);
      await clock.advance(100);
      deepStrictEqual(await audit.notes(10), [{ text: "second", hasLapsed: true }]);
      await clock.advance(WEEK);
      deepStrictEqual(await audit.notes(10), []);
    },
  },
  {
    name: "a transaction's audit rows are committed with it, or not at all",
    async run(stage) {
      await stage.transact(["a"], async ({ audit }) => (audit([row("alone", { id: ODD })]), []));
      await stage.transact(
        ["b"],
        async ({ audit }) => (audit([row("with a send"), row("two")]), [message("m")]),
      );
      await rejects(
        stage.transact(["c"], ({ audit }) => (audit([row("undone")]), Promise.reject(new Error("no")))),
      );
      deepStrictEqual((await stage.driver.audit.find(["flow"], 10)).sort(), ["alone", "two", "with a send"]);
      deepStrictEqual(await stage.driver.audit.find([ODD], 10), ["alone"]);
      strictEqual((await stage.claim()).rows.length, 1);
    },
  },
  {
    name: "an audit follows a flow from a transactional endpoint, whose commit gets no answer, to a plain one",
    async run({ app }) {
      const endpoints = [
        defineEndpoint("billing", { transactional: app.store }).on(Placed, async (order, ctx) => {
          await app.write(ctx.tx, order);
          ctx.publish(Charged, order);
        }),
        defineEndpoint("mail").on(Charged, () => {}),
      ];
      await using t = await createTestBus({ ...PATIENT, endpoints, audit: app.store });
      t.faults.loseNextCommit();
      await t.bus.publish(Placed, "17", { id: "order-17" });
      await t.idle();
      const { messages, gaps } = await inspectAudit(app.store, { clock: t.clock }).trace("order-17");
      const [billing] = messages.flatMap(({ handlings }) => handlings);
      deepStrictEqual(
        billing?.steps.map(({ outcome }) => outcome),
        ["handled", "skipped"],
      );
      deepStrictEqual(
        billing.sent.flatMap(({ type, handlings }) =>
          handlings.map(({ endpoint, outcome }) => [type, endpoint, outcome]),
        ),
        [["charged", "mail", "handled"]],
      );
      deepStrictEqual(gaps, []);
    },
  },
];
