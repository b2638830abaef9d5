import type { ScheduleDriver } from "@ackord/core/adapter";
import { toValues } from "./add-messages.js";
import { countChanged, epoch, type Session } from "./session.js";

export function scheduleDriver(pool: Session): ScheduleDriver {
  const { schema, now } = pool;
  return {
    async list() {
      // The outer join gives an empty table a row for the time.
      const rows = await pool.query(
        `select moment, name, transient::text, turn::text, state::text
         from (select ${epoch(now())} as moment) as clock left join ${schema}.schedules on true`,
      );
      return {
        now: Number(rows[0]?.["moment"]),
        rows: rows
          .filter(({ name }) => name !== null)
          .map(({ name, transient, turn, state }) => ({
            name: name as string,
            transient: transient === "true",
            turn: turn as string,
            state: state as string,
          })),
      };
    },
    async save({ name, transient, turn, state }, previous, messages) {
      const [row] = await pool.query(
        `select ${schema}.save_schedule(
           $1::text::json, $2::text::bigint[], ${now()},
           $3::text, $4::text::boolean, nullif($5::text, '')::uuid, $6::text::uuid, $7::text::json
         )::text as saved`,
        ...toValues(messages),
        name,
        String(transient),
        previous ?? "",
        turn,
        state,
      );
      return row?.["saved"] === "true";
    },
    remove: async ({ turn }) =>
      (await countChanged(pool, `delete from ${schema}.schedules where turn = $1::text::uuid`, turn)) > 0,
  };
}
