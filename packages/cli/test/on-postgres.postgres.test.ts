import { expect, test } from "vitest";
import { describeOnPostgres, postgres, uniqueSchema } from "../../../tools/postgres/test-database.ts";
import { numbered, openScene, transportFor } from "./broker-scene.js";
import { deployCases } from "./deploy-cases.js";
import { ackord, fixture } from "./run-ackord.js";

describeOnPostgres("on PostgreSQL", () => {
  deployCases(() => transportFor(`${postgres.url}?schema=${uniqueSchema()}`));

  test("topology --diff fails until the topology is applied, and creates nothing", async () => {
    const broker = `${postgres.url}?schema=${uniqueSchema()}`;
    const topology = (...flags) => ackord(["topology", fixture("application.mjs"), ...flags], { broker });
    expect(await topology("--prune")).toMatchObject({
      code: 5,
      stdout: expect.stringContaining("missing: queue cli-app-billing\n"),
    });
    const { code, stdout } = await topology("--apply", "--diff", "--json");
    expect([code, JSON.parse(stdout)]).toEqual([
      0,
      { transport: "postgres", missing: [], leftOver: [], pruned: [] },
    ]);
  }, 90_000);

  test("finds the endpoints and replays, with only the URL", { timeout: 90_000 }, async () => {
    const broker = `${postgres.url}?schema=${uniqueSchema()}`;
    await using scene = await openScene(broker, numbered(2));

    const status = await ackord(["status", "--json"], { broker });
    expect(JSON.parse(status.stdout)).toMatchObject([{ endpoint: scene.name, waiting: 0, parked: 2 }]);
    expect(await ackord(["failed", "replay", scene.name, "--all"], { broker })).toMatchObject({ code: 0 });

    expect(await scene.parkedIds()).toEqual([]);
    expect((await scene.receive(2)).map(({ id }) => id)).toEqual(["m0", "m1"]);
  });
});
