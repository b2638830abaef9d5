import { setTimeout as sleep } from "node:timers/promises";
import { startFaultProxy } from "@ackord/testkit";
import { runAs, startPostgres } from "../../tools/postgres/postgres-server.js";
import { transportFor } from "../protocol.js";
import type { Trial } from "../trial.js";
import { postgresBacklog } from "./postgres-backlog.js";

/** The most that one consumer holds, by the transport's default. */
const HELD = 2_000;
const MESSAGES = 4_000;

/**
 * Two consumers with no store, on the PostgreSQL transport. Connections are cut while commits' answers are being lost,
 * and the server is killed, which must cause no second run. Then a consumer is killed.
 */
export async function postgresFaults(trial: Trial): Promise<void> {
  const server = trial.own(await startPostgres({ fsync: "off" }));
  const proxy = trial.own(await startFaultProxy(server));
  const broker = {
    transport: "postgres",
    url: Object.assign(new URL(server.url), { port: proxy.port }).href,
  };
  const settings = { broker, failEvery: 50 };
  const [victim] = await Promise.all([trial.consumer(settings), trial.consumer(settings)]);
  const traffic = await trial.traffic(transportFor(broker), {
    timeout: 60_000,
    delayOf: (index) => (index % 3) * 500,
  });

  await traffic.through(2 * MESSAGES, async () => {
    for (let cut = 0; cut < 10; cut++) {
      proxy.swallow(cut % 2 === 0 ? "to-client" : "to-broker");
      await sleep(100);
      proxy.cut();
      proxy.restore();
      await sleep(500);
    }
  });
  trial.witness("bytes lost before a cut", proxy.swallowed);
  await traffic.through(2 * MESSAGES, async () => {
    await server.kill();
    await trial.until("the publisher was down", () => !traffic.bus.health().ok);
    await server.start();
  });
  await trial.until("the queue was empty", async () => (await postgresBacklog(server.url)) === 0);
  if (trial.ledger.totals().rerun > 0)
    trial.ledger.complain("a message ran again, though no consumer had died");

  await traffic.through(MESSAGES, async () => {
    await trial.untilHandling(victim);
    trial.witness("handlers interrupted", victim.running);
    await victim.kill();
    trial.ledger.excuseReruns(HELD);
  });
  await trial.settle(() => postgresBacklog(server.url));
  trial.witness("links that the consumers lost", trial.events("down"));
}

/** Two consumers with no store. Each in turn is frozen in its handlers, until the other has taken what it held. */
export async function postgresFrozen(trial: Trial): Promise<void> {
  const server = trial.own(await startPostgres({ fsync: "off" }));
  const broker = { transport: "postgres", url: server.url, lease: "10s" };
  const consumers = await Promise.all([trial.consumer({ broker }), trial.consumer({ broker })]);
  const traffic = await trial.traffic(transportFor(broker));
  const isAlone = async (): Promise<boolean> =>
    (await runAs(server.url, "select from ackord.queue_leases")).length === 1;

  for (const victim of consumers) {
    await traffic.through(MESSAGES, async () => {
      await trial.untilHandling(victim);
      const lost = victim.events.down;
      await victim.freeze(() => trial.until("its lease had ended", isAlone));
      trial.ledger.excuseReruns(HELD);
      await trial.until("it had noticed", () => victim.events.down > lost);
      await trial.until("it had a new lease", async () => !(await isAlone()));
    });
  }
  await trial.settle(() => postgresBacklog(server.url));
  trial.witness("messages taken from a frozen consumer", trial.ledger.totals().rerun);
}
