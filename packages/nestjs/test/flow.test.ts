import { defineEndpoint } from "@ackord/core";
import { OnMessage } from "@ackord/nestjs";
import { Injectable } from "@nestjs/common";
import { expect, test } from "vitest";
import { boot, Job } from "./boot.ts";

const Mail = defineEndpoint("mail", { rateLimit: { max: 1, per: "1s" }, pauseOn: { failures: 1 } });

@Injectable()
class Mailer {
  starts = [];

  @OnMessage(Mail, Job)
  run(_, ctx) {
    const count = this.starts.push(ctx.now().getUTCSeconds());
    if (count === 1) ctx.defer(100);
    if (count === 2) throw new Error("down");
  }
}

test("a decorated method is limited, defers and pauses its endpoint", async () => {
  const { app, t } = await boot([Mailer]);
  await t.bus.publish(Job, { n: 1 });
  await t.clock.advance("2s");
  expect(t.bus.health().endpoints.mail.state).toBe("paused");
  await t.clock.advance("30s");
  expect([app.get(Mailer).starts, t.handled(Job)]).toEqual([[0, 1, 31], [{ n: 1 }]]);
});
