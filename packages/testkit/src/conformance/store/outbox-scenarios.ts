import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { randomUUID } from "node:crypto";
import type { BrokerRows, OutboxMessage, RowRelease } from "@ackord/core/adapter";
import { gate } from "../gate.js";
import { BROKER, envelopes, ids, LEASE, message, type StoreScenario } from "./store-stage.js";

function numbered(lane: string, count: number): OutboxMessage[] {
  return Array.from({ length: count }, (_, index) => message(`${lane}${index}`, lane));
}

export const OUTBOX_SCENARIOS: readonly StoreScenario[] = [
  {
    name: "a message comes back byte for byte, with its age",
    async run(stage) {
      const bodies = [Buffer.from(Array.from({ length: 256 }, (_, byte) => byte)), Buffer.alloc(0)];
      const envelope = String.raw`{"a":"\u0000 \ud800 ' $1 ? \\"}`;
      await stage.add(...bodies.map((body) => ({ broker: BROKER, lane: "\0😀", envelope, body })));
      await stage.clock.advance(1_500);
      const { rows } = await stage.claim();
      deepStrictEqual(
        rows.map(({ envelope, body, age, refusals }) => ({ envelope, body, age, refusals })),
        bodies.map((body) => ({ envelope, body, age: 1_500, refusals: 0 })),
      );
    },
  },
  {
    name: "a claim is bounded in rows and in bytes, and always takes one",
    async run(stage) {
      const names = Array.from({ length: 15 }, (_, index) => `row ${index + 10}`);
      await stage.add(...names.map((name) => message(name)));
      deepStrictEqual(envelopes(await stage.claim({ rows: 11 })), names.slice(0, 11));
      deepStrictEqual(envelopes(await stage.claim({ bytes: 1 })), names.slice(11, 12));
      deepStrictEqual(envelopes(await stage.claim({ bytes: 13 })), names.slice(12, 14));
    },
  },
  {
    name: "a lease keeps others off until it ends, and then its first holder has no say",
    async run(stage) {
      const { driver, clock, relay } = stage;
      const other = randomUUID();
      await stage.add(message("a"));
      const held = ids(await stage.claim());
      await clock.advance(LEASE - 1);
      await driver.outbox.renew(relay, held, LEASE);
      await clock.advance(LEASE - 1);
      deepStrictEqual(await stage.claim({ relay: other }), { rows: [], nextDue: 1 });
      await clock.advance(1);
      deepStrictEqual(ids(await stage.claim({ relay: other })), held);

      await driver.outbox.release(
        relay,
        held.map((id) => ({ id, delay: undefined, refusals: 9, error: "late" })),
      );
      await driver.outbox.complete(relay, held);
      deepStrictEqual(await stage.status(), { depth: 1, oldestAge: 2 * LEASE - 1, setAside: 0 });
      await driver.outbox.complete(other, held);
      deepStrictEqual(await stage.status(), { depth: 0, oldestAge: 0, setAside: 0 });
    },
  },
  {
    name: "a lane waits for its row that is leased or backing off, and no other lane does",
    async run(stage) {
      const { driver, clock, relay } = stage;
      await stage.add(message("a1", "a"), message("a2", "a"), message("b1", "b"), message("free"));
      const [id = ""] = ids(await stage.claim({ rows: 1 }));
      deepStrictEqual(envelopes(await stage.claim({ relay: randomUUID() })), ["b1", "free"]);
      await driver.outbox.release(relay, [{ id, delay: 100, refusals: 1, error: "full" }]);
      deepStrictEqual(await stage.claim(), { rows: [], nextDue: 100 });
      await clock.advance(100);
      const { rows } = await stage.claim();
      deepStrictEqual(
        rows.map(({ envelope, refusals }) => [envelope, refusals]),
        [
          ["a1", 1],
          ["a2", 0],
        ],
      );
      ok(rows[0]?.lane !== undefined && rows[0].lane === rows[1]?.lane);
    },
  },
  {
    name: "a row that is set aside holds its lane, and can be listed, retried and discarded",
    async run(stage) {
      const { outbox } = stage.driver;
      const error = 'no queue "\0😀"';
      await stage.add(message("a1", "a"), message("b1", "b"), message("a2", "a"), message("b2", "b"));
      const [first = "", second = "", ...behind] = ids(await stage.claim());
      await outbox.release(stage.relay, [
        ...[first, second].map((id) => ({ id, delay: undefined, refusals: 3, error })),
        ...behind.map((id) => ({ id, delay: 0, refusals: 0, error: undefined })),
      ]);
      await stage.add(message("a3", "a"));
      await stage.clock.advance(10 * LEASE);
      deepStrictEqual(await stage.claim(), { rows: [], nextDue: undefined });
      deepStrictEqual(await stage.status(), { depth: 3, oldestAge: 10 * LEASE, setAside: 2 });
      const [listed] = await outbox.list({ setAside: true }, first, 9);
      const { version } = listed ?? {};
      deepStrictEqual(listed, {
        id: second,
        envelope: "b1",
        age: 10 * LEASE,
        refusals: 3,
        error,
        setAside: true,
        version,
      });
      const list = async (...call: Parameters<typeof outbox.list>): Promise<string[]> =>
        (await outbox.list(...call)).map(({ id }) => id);
      deepStrictEqual(await list({}, undefined, 2), [first, second]);
      deepStrictEqual(await list({ failing: true, newestFirst: true }, undefined, 9), [second, first]);
      deepStrictEqual(await list({ newestFirst: true }, second, 9), [first]);
      const [before] = await outbox.list({ rows: [first] }, undefined, 9);

      const outdated = { [first]: `${before?.version}0` };
      deepStrictEqual(
        [await outbox.discard([first], outdated), await outbox.retry([first], outdated)],
        [0, 0],
      );
      strictEqual(await outbox.discard([second, ...behind]), 1);
      deepStrictEqual(envelopes(await stage.claim()), ["b2"]);
      strictEqual(await outbox.retry([first, second, ...behind], { [first]: before?.version ?? "" }), 1);
      const failing = await outbox.list({ failing: true }, undefined, 9);
      deepStrictEqual(
        failing.map((row) => [row.id, row.error, row.setAside, row.version === before?.version]),
        [[first, error, false, false]],
      );
      deepStrictEqual(
        (await stage.claim()).rows.map(({ envelope, refusals }) => `${envelope} ${refusals}`),
        ["a1 0", "a2 0", "a3 0"],
      );
    },
  },
  {
    name: "relays that claim at once share no row and no lane",
    async run(stage) {
      await stage.add(
        ...Array.from({ length: 60 }, (_, index) => message(`${index}`, `lane ${Math.floor(index / 10)}`)),
      );
      const claims = await Promise.all(
        Array.from({ length: 6 }, () => stage.claim({ relay: randomUUID(), rows: 3 })),
      );
      const firsts = claims.flatMap(envelopes).map(Number);
      deepStrictEqual(
        firsts.toSorted((a, b) => a - b),
        [0, 10, 20, 30, 40, 50],
      );
    },
  },
  {
    name: "lanes that were written one after another share a claim",
    async run(stage) {
      await stage.add(...["a", "b", "c"].flatMap((lane) => numbered(lane, 600)));
      deepStrictEqual(envelopes(await stage.claim({ rows: 6 })), ["a0", "a1", "b0", "b1", "c0", "c1"]);
    },
  },
  {
    name: "a lane stays held while its relay has more of it to send, and then goes on",
    async run(stage) {
      const { outbox } = stage.driver;
      await stage.add(...numbered("a", 40));
      const [first = "", ...rest] = ids(await stage.claim({ rows: 3 }));
      await outbox.complete(stage.relay, [first]);
      deepStrictEqual(await stage.claim({ relay: randomUUID() }), { rows: [], nextDue: LEASE });
      await stage.add(message("a40", "a"));
      await outbox.complete(stage.relay, rest);
      deepStrictEqual(envelopes(await stage.claim({ rows: 2 })), ["a3", "a4"]);
    },
  },
  {
    name: "every row leaves once and in its lane's order, through refusals, lost leases and new rows",
    async run(stage) {
      const { outbox } = stage.driver;
      let seed = 7;
      const below = (limit: number): number => (seed = (seed * 48_271) % 2_147_483_647) % limit;
      const written = new Map(["a", "b", "c", "d", "free"].map((lane) => [lane, 0]));
      const sent = new Map([...written.keys()].map((lane) => [lane, [] as number[]]));
      const next = (): OutboxMessage => {
        const [lane, count] = [...written][below(written.size)] as [string, number];
        written.set(lane, count + 1);
        return message(`${lane} ${count}`, lane === "free" ? undefined : lane);
      };
      for (let turn = 0; turn < 30 || (await stage.status()).depth > 0; turn++) {
        ok(turn < 150, "Rows were left behind");
        if (turn < 30) await stage.add(...Array.from({ length: below(40) }, next));
        const relay = randomUUID();
        const { rows } = await stage.claim({ relay, rows: 1 + below(60) });
        const [confirmed, released, stopped] = [
          [] as string[],
          [] as RowRelease[],
          new Set<string | undefined>(),
        ];
        for (const { id, lane, envelope } of rows) {
          const isBehind = lane !== undefined && stopped.has(lane);
          if (isBehind || below(15) === 0) {
            stopped.add(lane);
            released.push({ id, delay: isBehind ? 0 : below(3) * 500, refusals: 0, error: undefined });
          } else {
            const [name = "", count] = envelope.split(" ");
            sent.get(name)?.push(Number(count));
            confirmed.push(id);
          }
        }
        await outbox.complete(relay, confirmed);
        if (below(4) > 0) await outbox.release(relay, released);
        await stage.clock.advance(below(900));
      }
      sent.get("free")?.sort((a, b) => a - b);
      for (const [lane, count] of written)
        deepStrictEqual(
          sent.get(lane),
          Array.from({ length: count }, (_, index) => index),
        );
    },
  },
  {
    name: "a broker's rows wait for a relay of that broker, or until another adopts them in order",
    async run(stage) {
      const { outbox } = stage.driver;
      for (const name of ["theirs", BROKER, "theirs"]) await outbox.enrol(name, false);
      deepStrictEqual(await outbox.brokers(), ["theirs", BROKER]);
      await stage.add(message("a1", "a", "theirs"), message("free", undefined, "theirs"), message("a2", "a"));
      const claim = await stage.claim();
      deepStrictEqual(envelopes(claim), ["a2"]);
      await outbox.release(
        stage.relay,
        ids(claim).map((id) => ({ id, delay: 0, refusals: 0, error: undefined })),
      );

      const theirs = async (): Promise<BrokerRows | undefined> =>
        (await outbox.status()).brokers.find(({ name }) => name === "theirs");
      await outbox.attend(stage.relay, "theirs", 1_000);
      strictEqual((await theirs())?.attended, true);
      await stage.clock.advance(1_000);
      const { id = "", attended, depth } = (await theirs()) ?? {};
      deepStrictEqual([attended, depth, await outbox.adopt(id, BROKER)], [false, 2, 2]);
      deepStrictEqual(envelopes(await stage.claim()), ["a1", "free", "a2"]);
    },
  },
  {
    name: "a row that was written first and commits last is still claimed",
    needsTwoSessions: true,
    async run(stage) {
      await stage.app.transaction(async (tx) => {
        await (
          await stage.driver.join(tx)
        )([message("slow")]);
        // Enough that a store which remembers how far it has read would move on.
        for (const lane of ["a", "b", "c"]) {
          const quick = numbered(lane, 50);
          await stage.add(...quick);
          const claim = await stage.claim();
          deepStrictEqual(
            envelopes(claim),
            quick.map(({ envelope }) => envelope),
          );
          await stage.driver.outbox.complete(stage.relay, ids(claim));
        }
      });
      deepStrictEqual(envelopes(await stage.claim()), ["slow"]);
    },
  },
  {
    name: "a lane's rows are claimed in commit order",
    needsTwoSessions: true,
    async run(stage) {
      const [written, mayCommit] = [gate(), gate()];
      const slow = stage.app.transaction(async (tx) => {
        await (
          await stage.driver.join(tx)
        )([message("slow", "a")]);
        written.open();
        await mayCommit.opened;
      });
      await written.opened;
      const quick = stage.add(message("quick", "a"));
      // A store may make the second writer wait, or let it through. These give it the time.
      for (let turn = 0; turn < 5; turn++) await stage.add();
      const hasOvertaken = (await stage.driver.outbox.list({}, undefined, 9)).length > 0;
      const expected = hasOvertaken ? ["quick", "slow"] : ["slow", "quick"];
      mayCommit.open();
      await Promise.all([slow, quick]);
      deepStrictEqual(envelopes(await stage.claim()), expected);
    },
  },
];
