import { azureServiceBus } from "@ackord/azure-servicebus";
import {
  connect,
  defineEndpoint,
  defineSaga,
  defineSchedule,
  defineMessage,
  memory,
  memoryStore,
} from "@ackord/core";
import { startConsole } from "@ackord/console";
import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import { afterAll, it } from "vitest";
import { z } from "zod";
import { actionCases } from "./action-cases.js";
import { describeInBrowser, openTab, PATIENTLY } from "./browser.js";
import { consoleCases } from "./console-cases.js";
import { openHungScene } from "./hung-scene.js";
import { openScene } from "./scene.js";
import { traceCases } from "./trace-cases.js";
import { truthCases } from "./truth-cases.js";
import { VirtualClock } from "@ackord/testkit";

const emulator = await startServiceBusEmulator();
afterAll(() => emulator.close());

consoleCases(() => emulator.connectionString);
actionCases();
truthCases();
traceCases();

describeInBrowser("the page", () => {
  it("does not vouch for an endpoint while Service Bus has a message that may be locked", async () => {
    await using scene = await openHungScene(azureServiceBus({ connectionString: emulator.connectionString }));
    await scene.shows("good", "In order");
    await scene.hang();
    await scene.tab.sees(/^(?:No fault seen|Not draining)$/);
    scene.release();
    await scene.tab.sees("all in order");
  });

  it("says that a message is encrypted, and with the keys shows and corrects it", async ({ expect }) => {
    const [transport, keys] = [memory(), { current: "2027-01", get: () => Buffer.alloc(32, 7) }];
    const Moved = defineMessage("moved", z.object({ to: z.string() }), { encrypted: true });
    const handled: string[] = [];
    const users = defineEndpoint("users", { retry: {} }).on(Moved, ({ to }) => {
      if (to === "Elm Street") throw new Error(`No post to ${to}`);
      handled.push(to);
    });
    await using bus = await connect({ transport, keys, endpoints: [users] });
    await bus.publish(Moved, { to: "Elm Street" }, { id: "m1" });
    await expect.poll(() => bus.failed("users").list()).toHaveLength(1);
    await using keyless = await startConsole({ transport, endpoints: [users] });
    await using keyed = await startConsole({ transport, endpoints: [users], keys, log: () => {} });

    await using tab = await openTab(`${keyless.url}#/failures/users`);
    const { page, link, button, sees } = tab;
    await link("m1").click();
    await sees(/It is encrypted with the key "2027-01"/);
    expect(await button("Edit and replay").count()).toBe(0);

    await using other = await openTab(`${keyed.url}#/failures/users`);
    await other.sees(/No post to Elm Street/);
    await other.link("m1").click();
    await other.sees(/No post to Elm Street/);
    await other.button("Edit and replay").click();
    await other.page.getByLabel("New body").fill('{"to":"Oak Row"}');
    await other.button("Replay with this body").click();
    await expect.poll(() => handled, PATIENTLY).toEqual(["Oak Row"]);
    expect(await page.content()).not.toContain("Elm ");
  });

  it("shows markup as text, fits a phone, and has no buttons when read-only", async ({ expect }) => {
    const markup = `<img src=x onerror=alert(1)></script>\u202e${"w".repeat(60)}`;
    await using scene = await openScene(emulator.connectionString, { readOnly: true });
    await scene.park(markup, 1, { fault: markup }, { "<b>": markup });
    await using tab = await openTab(scene.url, {
      viewport: { width: 360, height: 700 },
      colorScheme: "dark",
    });
    const { page, link, sees } = tab;
    for (const [next, expected] of [
      ["Overview", "1 failure"],
      [scene.name, "Causes"],
      [/^<img.*\\u202ew+0$/, "Headers"],
    ] as const) {
      await link(next).click();
      await sees(expected);
      expect(await page.evaluate("[document.documentElement.scrollWidth, document.images.length]")).toEqual([
        360, 0,
      ]);
      expect(await page.getByRole("button", { name: /replay|discard/i }).count()).toBe(0);
    }
    await sees("<b>");
  });

  it("starts while the broker is down, and finds the endpoints once it is up", async () => {
    await using scene = await openScene(emulator.connectionString);
    scene.proxy.refuse();
    await using late = await scene.start({ endpoints: undefined, connectTimeout: 300 });
    await using tab = await openTab(late.url);
    await tab.sees("The broker is down");
    scene.proxy.restore();
    await tab.link(scene.name).waitFor();
  });

  it("shows overdue timers and schedules in the overview", async ({ expect }) => {
    const [transport, store] = [memory(), memoryStore()];
    const Due = defineMessage("due", z.null());
    const schedules = [defineSchedule("nightly", { cron: "0 3 * * *", store }).publish(Due, () => null)];
    const clock = new VirtualClock(new Date("2020-01-01"));
    const bus = await connect({ transport, outbox: store, schedules, clock });
    await bus.transaction((_, outbox) => outbox.publish(Due, null, { timer: "remind", delay: "1d" }));
    await bus.close();
    await using running = await startConsole({ transport, store, refreshInterval: 100, log() {} });
    await using tab = await openTab(running.url);
    await tab.sees("not firing: nightly");
    await expect.poll(() => tab.page.locator("main").innerText()).toMatch(/Overdue timers\s+1\s/i);
    await tab.link("1").first().click();
    await tab.rows("Timers").getByText("Overdue").waitFor();
    await tab.button("Forget").click();
    await tab.button("Forget the schedule").click();
    await tab.rows("Schedules").waitFor({ state: "detached" });
  });

  it("retries and discards set-aside outbox rows, and shows a saga's state", async ({ expect }) => {
    const [transport, store] = [memory(), memoryStore()];
    const Placed = defineMessage("placed", z.object({ id: z.string() }));
    const checkout = defineSaga("checkout", {
      store,
      state: z.object({ step: z.string() }),
      initial: () => ({ step: "" }),
    }).startedBy(
      Placed,
      ({ id }) => id,
      (_, ctx) => void (ctx.state.step = "awaiting payment"),
    );
    await using bus = await connect({
      transport,
      outbox: store,
      relay: { retry: [] },
      on: { critical() {} },
    });
    for (const id of ["a/1", "b"])
      await bus.transaction((_, outbox) => outbox.send("checkout", Placed, { id }));
    await using running = await startConsole({ transport, store, refreshInterval: 100, log() {} });
    await using tab = await openTab(`${running.url}#/outbox`);
    const { page, link, button, sees } = tab;
    await sees("Retry all 2");
    await sees(/"checkout" does not exist/);

    await using worker = await connect({ transport, endpoints: [checkout] });
    await page.getByLabel("Select row 1").check();
    await button("Retry 1 selected").click();
    await sees("Retried 1 row");
    await button("Discard all 1").click();
    await button("Discard 1 row").click();
    await sees("No rows are set aside");

    await expect.poll(() => worker.saga(checkout).get("a/1"), PATIENTLY).toBeDefined();
    await link("Sagas").click();
    await link("a/1").waitFor();
    expect(await tab.rows("Instances").count()).toBe(1);
    await link("a/1").click();
    await sees('"awaiting payment"');
  });
});
