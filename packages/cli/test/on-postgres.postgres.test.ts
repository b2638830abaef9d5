import { expect, test } from "vitest";
import { describeOnPostgres, postgres, uniqueSchema } from "../../../tools/postgres/test-database.ts";
import { numbered, openScene } from "./broker-scene.js";
import { ackord } from "./run-ackord.js";

describeOnPostgres("on PostgreSQL", () => {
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
