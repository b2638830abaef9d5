import { fromPglite } from "@ackord/postgres/pglite";
import { PGlite } from "@electric-sql/pglite";
import { onTestFinished, test } from "vitest";
import { describeOnPostgres, postgres, uniqueSchema } from "../../../../tools/postgres/test-database.ts";
import { LIBRARIES } from "../libraries.ts";
import { expectOneCommit } from "./on-a-store.ts";

describeOnPostgres("a handler's writes, sends and acknowledgement are one commit", () => {
  test.each(Object.keys(LIBRARIES))("on %s", { timeout: 60_000 }, async (name) => {
    const library = await LIBRARIES[name](postgres.url);
    onTestFinished(() => library.close());
    await expectOneCommit(library, uniqueSchema());
  });

  test("on PGlite", { timeout: 120_000 }, async () => {
    const db = await PGlite.create();
    onTestFinished(() => db.close());
    await expectOneCommit({ database: fromPglite(db), run: (tx, text) => tx.query(text) }, "ackord");
  });
});
