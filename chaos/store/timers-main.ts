/** One process that sets timers, cancels some, runs a schedule, and handles the messages of both. */

import { setTimeout as sleep } from "node:timers/promises";
import { connect, defineEndpoint, defineMessage, defineSchedule } from "@ackord/core";
import { z } from "zod";
import { transportFor } from "../protocol.js";
import { listeners, serve, settings, store } from "./worker-process.js";

const Reminder = defineMessage("reminder", z.int());
const Tick = defineMessage("tick", z.string());

/** One in five is cancelled: half of those at once, and half as they fall due, so that either may come first. */
const SET = `
  update reminders set due = chosen.due,
    cancel_at = case chosen.id % 10 when 0 then now() when 1 then chosen.due - random() * interval '1s' end
  from (
    select id, date_trunc('milliseconds', now() + random() * interval '20s') as due
    from reminders where due is null limit 25 for update skip locked
  ) as chosen where reminders.id = chosen.id returning reminders.id, reminders.due`;
const TO_CANCEL = `
  update reminders set cancel_at = null
  where id in (select id from reminders where cancel_at <= now() limit 25 for update skip locked) returning id`;

const clockwork = defineEndpoint("clockwork", { transactional: store })
  .onBatch(Reminder, (batch, ctx) =>
    ctx.tx.query("insert into reminded select unnest($1::integer[]), now()", [
      batch.map(({ payload }) => payload),
    ]),
  )
  .on(Tick, (due, ctx) => ctx.tx.query("insert into ticks values ($1, now())", [due]));
const ticker = defineSchedule("ticker", { cron: "* * * * * *", missed: "all", store });

const bus = await connect({
  transport: transportFor(settings.broker),
  endpoints: [clockwork],
  schedules: [ticker.send("clockwork", Tick, (due) => due.toISOString())],
  outbox: store,
  on: listeners,
});

async function setAndCancel(): Promise<void> {
  await bus.transaction(async (tx, outbox) => {
    for (const { id, due } of (await tx.query<{ id: number; due: Date }>(SET)).rows)
      await outbox.send("clockwork", Reminder, id, { at: due, timer: `remind-${id}` });
  });
  await bus.transaction(async (tx, outbox) => {
    for (const { id } of (await tx.query<{ id: number }>(TO_CANCEL)).rows)
      await tx.query("update reminders set cancelled = $1 where id = $2", [
        await outbox.cancel(`remind-${id}`),
        id,
      ]);
  });
  await sleep(400);
}

await serve(bus, setAndCancel);
