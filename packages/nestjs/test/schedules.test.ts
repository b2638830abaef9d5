import { defineSchedule, memoryStore } from "@ackord/core";
import { OnMessage } from "@ackord/nestjs";
import { Injectable } from "@nestjs/common";
import { expect, test } from "vitest";
import { boot, Job, Work } from "./boot.ts";

@Injectable()
class Jobs {
  days = [];

  @OnMessage(Work, Job)
  run({ n }) {
    this.days.push(n);
  }
}

const nightly = () =>
  defineSchedule("nightly", { cron: "0 3 * * *", store: memoryStore() }).publish(Job, (due) => ({
    n: due.getUTCDate(),
  }));

test("a schedule's message reaches a provider", async () => {
  const { app, t } = await boot([Jobs], { schedules: [nightly()] });
  await t.clock.advance("2d");
  expect(app.get(Jobs).days).toEqual([1, 2]);
});

test("a process that does not receive runs no schedule", async () => {
  const { t } = await boot([Jobs], { schedules: [nightly()], receive: false });
  await t.clock.advance("2d");
  expect(t.published(Job)).toEqual([]);
});
