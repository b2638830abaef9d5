import { expect, test } from "vitest";
import { runAs } from "../../../tools/postgres/postgres-server.ts";
import { describeOnPostgres, postgres, uniqueSchema } from "../../../tools/postgres/test-database.ts";
import { migrationSql } from "../src/migrations/migrations.ts";

/** Reads the catalog, since what pg_dump prints changes with its version. */
const definitionsIn = (schema) => `
  select definition from (
    select relname::text as name, 0 as place, format(E'CREATE TABLE %s (\\n  %s\\n)%s;', t.oid::regclass, array_to_string(
      array(
        select concat_ws(' ', attname, format_type(atttypid, atttypmod),
          'COLLATE ' || nullif(nullif(attcollation, 0), 100)::regcollation, case when attnotnull then 'NOT NULL' end,
          'DEFAULT ' || pg_get_expr(adbin, adrelid), case attidentity when 'a' then 'GENERATED ALWAYS AS IDENTITY' end)
        from pg_attribute left join pg_attrdef on (adrelid, adnum) = (attrelid, attnum)
        where attrelid = t.oid and attnum > 0 and not attisdropped order by attnum
      ) || array(select pg_get_constraintdef(oid) from pg_constraint where conrelid = t.oid and contype <> 'n' order by 1),
      E',\\n  '), ' WITH (' || array_to_string(reloptions, ', ') || ')') as definition
    from pg_class as t where relnamespace = '${schema}'::regnamespace and relkind = 'r'
    union all
    select relname, 1, pg_get_indexdef(indexrelid) || ';' from pg_index join pg_class on oid = indrelid
    where relnamespace = '${schema}'::regnamespace and not indisprimary
    union all
    -- Version 13 leaves out the IN of a procedure's parameters.
    select proname, 2, rtrim(regexp_replace(pg_get_functiondef(oid), '([(]|, )IN ', '\\1', 'g'), E'\\n') || ';'
    from pg_proc where pronamespace = '${schema}'::regnamespace
  ) as objects order by place = 2, name collate "C", place, definition collate "C"`;

describeOnPostgres("the migrations", () => {
  test("give the schema in schema.sql. Run this with --update after changing one", async () => {
    const schema = uniqueSchema();
    const rows = await runAs(postgres.url, migrationSql(schema), definitionsIn(schema));
    const definitions = rows.map(({ definition }) => definition.replaceAll(schema, "ackord")).join("\n\n");
    const heading =
      "-- What the migrations give, for reading. test/resulting-schema.postgres.test.ts writes it.";
    await expect(`${heading}\n\n${definitions}\n`).toMatchFileSnapshot("../schema.sql");
  });
});
