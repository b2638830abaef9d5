import { startConsole } from "@ackord/console";
import { connect, defineEndpoint, defineMessage, memory, memoryStore, PermanentError } from "@ackord/core";
import { VirtualClock } from "@ackord/testkit";
import { it } from "vitest";
import { z } from "zod";
import { describeInBrowser, openTab, PATIENTLY } from "./browser.js";
import { hangsInItsPrefetch } from "./hung-scene.js";
import { openOutbox, openScene } from "./scene.js";

const Job = defineMessage("job", z.unknown());

/** The page says only what is so. */
export function truthCases() {
  describeInBrowser("what the page says", () => {
    it("of a message that has failed again elsewhere, and of one that has gone", async ({ expect }) => {
      await using scene = await openScene();
      await scene.park("t", 2, { fault: "Timeout" });
      await using tab = await openTab(scene.failuresUrl);
      const { page, link, button, sees } = tab;
      await link("t0").click();
      await button("Discard").click();
      await scene.failAgain("t0");
      await button("Discard 1 message").click();
      await sees("1 had failed again since you looked, and is still parked");
      await sees("It was replayed, and has failed again");

      await page.goBack();
      await link("t1").waitFor();
      // The count stays the same, so only a look at the queue can tell.
      await scene.park("n", 1, { fault: "Timeout" });
      await scene.bus.failed(scene.name).discard({ ids: ["t1"] });
      await link("t1").click();
      await sees("This message is no longer parked");
      expect(await button(/replay|discard/i).count()).toBe(0);
    });

    it("of outbox rows that are refused again, or that change while their count does not", async ({
      expect,
    }) => {
      await using scene = await openOutbox(2);
      await using tab = await openTab(scene.url);
      const { page, button, rows, sees } = tab;
      await sees("Retry all 2");
      await scene.outbox.discard(["1"]);
      await scene.add(1);
      await page.getByLabel("Select row 3").waitFor();
      await scene.slowDown();
      await button("Retry all 2").click();
      await button("Retry 2 rows").click();
      await sees(/Retried 2 rows. The broker refused 2 again: .*"missing" does not exist/);
      await sees("Outbox rows are failing");
      const retrying = expect.stringMatching(/Retrying.*"missing" does not exist/);
      await expect.poll(() => rows("Rows").allTextContents(), PATIENTLY).toEqual([retrying, retrying]);
      expect(await page.locator("main .good, .tray .good").count()).toBe(0);
    });

    it("when the database hangs", async () => {
      const store = memoryStore();
      const hang = { isOn: false };
      const createDriver = (context) => {
        const driver = store.createDriver(context);
        for (const name of ["status", "list"]) {
          const call = driver.outbox[name].bind(driver.outbox);
          driver.outbox[name] = (...args) => (hang.isOn ? new Promise(() => {}) : call(...args));
        }
        return driver;
      };
      await using scene = await openOutbox(1, store, { store: { ...store, createDriver } });
      await using tab = await openTab(scene.url);
      await tab.sees("Retry all 1");
      hang.isOn = true;
      await tab.sees("The database is not answering. The counts are stale");
      await tab.sees("This view is stale");
    });

    it("of a consumer that hangs with nothing waiting behind its prefetch", () =>
      hangsInItsPrefetch(memory()));

    it("of databases that only a trace reads", async ({ expect }) => {
      const transport = memory();
      await using _ = await connect({ transport, endpoints: [defineEndpoint("fine").on(Job, () => {})] });
      await using running = await startConsole({ transport, store: memoryStore(), audits: [memoryStore()] });
      await using tab = await openTab(running.url);
      const notice = tab.page.locator(".notice.warn", { hasText: "Only 1 of 2 databases is shown" });
      await tab.sees("no fault seen");
      for (const screen of ["Held keys", "Outbox", "Sagas", "Timers", "Overview"]) {
        await tab.link("Trace").click();
        await notice.waitFor({ state: "detached" });
        await tab.link(screen).first().click();
        await notice.waitFor();
      }
      expect(await notice.textContent()).toContain("given with --database");
    });

    it("of a consumer that hangs, a paused endpoint and an old outbox row, with red above amber", async ({
      expect,
    }) => {
      const [transport, store, release] = [memory(), memoryStore(), new AbortController()];
      const hang = () => new Promise((resolve) => release.signal.addEventListener("abort", resolve));
      const endpoints = [
        defineEndpoint("a-fine").on(Job, () => {}),
        defineEndpoint("b-hung", { concurrency: 1 }).on(Job, () =>
          release.signal.aborted ? undefined : hang(),
        ),
        defineEndpoint("c-paused", { transactional: store, pauseOn: { failures: 1 } }).on(Job, () =>
          Promise.reject(new Error("gateway down")),
        ),
      ];
      await using bus = await connect({ transport, endpoints, logger: false });
      using _ = { [Symbol.dispose]: () => release.abort() };
      await Promise.all(Array.from({ length: 200 }, () => bus.send("b-hung", Job, 1)));
      await bus.send("c-paused", Job, 1);
      const clock = new VirtualClock(new Date(Date.now() - 11 * 60_000));
      const driver = store.createDriver({ clock });
      const row = { broker: "elsewhere", lane: undefined, envelope: "{}", body: Buffer.alloc(0) };
      await driver.transaction([], async () => [row], new AbortController().signal);

      await using running = await startConsole({ transport, store, refreshInterval: 200 });
      await using tab = await openTab(running.url);
      const states = () => tab.rows("Endpoints").allTextContents();
      await expect
        .poll(states, PATIENTLY)
        .toEqual([
          expect.stringMatching(/^c-pausedPaused.*gateway down/),
          expect.stringMatching(/^b-hung(?:Backlog|Not draining)/),
          expect.stringMatching(/^a-fineIn order/),
        ]);
      await tab.page.locator(".figure.bad", { hasText: "11 min" }).waitFor();
      await tab.page.locator(".badge.warn", { hasText: "Not draining" }).waitFor();
    });

    it("of a long error, of two HTTP statuses, of one customer and of secrets", async ({ expect }) => {
      const transport = memory();
      const work = defineEndpoint("work").on(Job, function charge({ status }) {
        throw new PermanentError(`HTTP ${status} ${"said the gateway ".repeat(500)}`);
      });
      await using bus = await connect({ transport, endpoints: [work] });
      for (const [n, status] of [
        [2, 401],
        [20, 503],
        [21, 503],
      ])
        await bus.publish(
          Job,
          { status, plan: "Basic 12-month", password: 12345678 },
          { id: `m${n}`, correlationId: `cust-${n}` },
        );
      await expect.poll(() => bus.status(), PATIENTLY).toMatchObject([{ parked: 3 }]);
      await using running = await startConsole({ transport });
      await using tab = await openTab(`${running.url}#/failures/work`);
      const { page, link, rows, sees } = tab;
      await sees("2 groups");
      await page.getByRole("searchbox").fill("cust-2");
      await link(/^Show only the 1 with exactly/).click();
      await expect
        .poll(() => rows("Messages").allTextContents(), PATIENTLY)
        .toEqual([expect.stringMatching(/^m2cust-2job/)]);
      await link("m2").click();
      await sees("… [cut]");
      await sees(/at (?:\S+\.)?charge /);
      await sees('"Basic 12-month"');
      expect(await page.content()).not.toContain("12345678");
    });

    it("of a body in the body store, with and without that store", async () => {
      const [transport, bodies] = [memory(), new Map()];
      const bodyStore = {
        put: async (key, bytes) => void bodies.set(key, bytes),
        get: async (key) => bodies.get(key),
      };
      const work = defineEndpoint("work").on(Job, () => Promise.reject(new PermanentError("No")));
      await using bus = await connect({ transport: limited(transport), bodyStore, endpoints: [work] });
      const parked = new Promise((resolve) => bus.on("parked", resolve));
      await bus.publish(Job, { note: "long ".repeat(1_000) }, { id: "m1" });
      await parked;
      for (const [options, expected] of [
        [{}, "It cannot be shown"],
        [{ bodyStore }, /"long long/],
      ] as const) {
        await using running = await startConsole({ transport, ...options });
        await using tab = await openTab(`${running.url}#/failures/work`);
        await tab.link("m1").click();
        await tab.sees("In the body store");
        await tab.sees(expected);
      }
    });
  });
}

/** A broker that takes no body over 2,000 bytes. */
function limited(transport) {
  const check = ({ body }) => (body.length > 2_000 ? "it is too large" : undefined);
  return {
    ...transport,
    createDriver: (context) => Object.assign(transport.createDriver(context), { check }),
  };
}
