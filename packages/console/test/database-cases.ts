import { startConsole } from "@ackord/console";
import {
  connect,
  defineEndpoint,
  defineMessage,
  defineSaga,
  defineSchedule,
  inspectSagas,
  inspectTimers,
  memory,
  type Store,
} from "@ackord/core";
import { it } from "vitest";
import { z } from "zod";
import { describeInBrowser, openTab, PATIENTLY } from "./browser.js";
import { openOutbox } from "./scene.js";

const Placed = defineMessage("placed", z.string());
const Late = defineMessage("late", z.string());
const PHONE = { viewport: { width: 320, height: 640 } };

/** What sticks out of the page, or out of a card that would clip it. */
const CLIPPED = `[...document.querySelectorAll("html, .card")].filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent.slice(0, 40))`;

/** The screens that show and repair a store. They run on a narrow phone. */
export function databaseCases(newStore: () => Store) {
  describeInBrowser("with a database", () => {
    it("pages and sorts the outbox", async ({ expect }) => {
      await using scene = await openOutbox(210, newStore());
      await using tab = await openTab(scene.url, PHONE);
      const { page, link } = tab;
      const shows = (row: number) => page.getByLabel(`Select row ${row}`, { exact: true }).waitFor();
      for (const row of [1, 51, 101, 151]) await shows(row).then(() => link("Next").click());
      await shows(210);
      await link("Previous").click();
      await shows(200);
      await page.getByLabel("Order").selectOption("Newest first");
      await expect
        .poll(() => tab.rows("Rows").first().getByRole("rowheader").textContent(), PATIENTLY)
        .toBe("210");
      expect(await page.evaluate(CLIPPED)).toEqual([]);
    });

    it("finds, pages, sorts and repairs sagas", async ({ expect }) => {
      const [transport, store, fired] = [memory(), newStore(), [] as string[]];
      const state = z.object({ cents: z.number(), token: z.string() });
      const checkout = defineSaga("checkout", {
        store,
        state,
        initial: () => ({ cents: 1, token: "hunter2" }),
      })
        .startedBy(Placed, String, (key, ctx) => ctx.timeout(Late, key, "1d"))
        .onTimeout(Late, (key) => void fired.push(key));
      await using bus = await connect({ transport, endpoints: [checkout] });
      await Promise.all(Array.from({ length: 52 }, (_, n) => bus.publish(Placed, `o${10 + n}`)));
      await expect.poll(() => bus.status(), PATIENTLY).toMatchObject([{ waiting: 0 }]);
      await using running = await startConsole({ transport, store, endpoints: [checkout], log() {} });
      await using tab = await openTab(`${running.url}#/sagas`, PHONE);
      const { page, link, button, rows, sees } = tab;
      await link("Next").click();
      await link("o61").waitFor();
      await page.getByLabel("Key").fill("o17");
      await page.getByLabel("State").selectOption("Complete");
      await sees("Nothing matches");
      await page.getByLabel("State").selectOption("Running");
      await sees("1 instance");
      await link("o17").click();

      await button("Edit state").click();
      const typed = await page.getByLabel("New state").inputValue();
      await page.getByLabel("New state").fill(typed.replace(": 1", ': "2"'));
      await button("Save this state").click();
      await sees(/Saving failed.*cents/);
      await page.getByLabel("New state").fill(typed.replace(": 1", ": 2"));
      await button("Save this state").click();
      await sees("Edited 1 instance");
      const sagas = inspectSagas(store);
      expect((await sagas.get("checkout", "o17"))?.state).toEqual({ cents: 2, token: "hunter2" });
      expect(await page.content()).not.toContain("hunter2");
      await page.locator(".literal", { hasText: /^2$/ }).waitFor();
      expect(await page.evaluate(CLIPPED)).toEqual([]);

      await button("Delete").click();
      await sagas.repair("checkout").set("o17", { cents: 3, token: "" });
      await button("Delete the instance").click();
      await sees("The instance has changed since you saw it");
      await page.locator(".literal", { hasText: /^3$/ }).waitFor();
      await button("Fire now").click();
      await button("Fire the timeout").click();
      await expect.poll(() => fired, PATIENTLY).toEqual(["o17"]);
      await page.getByRole("region", { name: "Timeouts" }).getByText("none").waitFor();
      await button("Complete").click();
      await button("Complete the instance").click();
      await sees("Completed 1 instance");
      await link("← Instances of checkout").click();
      await page.getByLabel("Order").selectOption("Latest step");
      await expect
        .poll(() => rows("Instances").first().textContent(), PATIENTLY)
        .toMatch(/^o17checkoutComplete/);
    });

    it("releases a held key, runs a schedule and cancels a timer", async ({ expect }) => {
      const [transport, store, handled] = [memory(), newStore(), [] as unknown[]];
      const Entry = defineMessage("entry", z.number(), { key: () => "<b>acme</b>" });
      const ledger = defineEndpoint("ledger", { ordered: true, transactional: store, retry: {} }).on(
        Entry,
        (entry) => {
          if (entry === 1) throw new Error("no rate");
          handled.push(entry);
        },
      );
      const schedules = [defineSchedule("yearly", { cron: "0 3 29 2 *", store }).publish(Entry, () => 9)];
      await using bus = await connect({
        transport,
        outbox: store,
        endpoints: [ledger],
        schedules,
        logger: false,
      });
      for (const entry of [1, 2, 3]) await bus.publish(Entry, entry, { id: `m${entry}` });
      const remind = () =>
        bus.transaction((_, outbox) => outbox.publish(Entry, 4, { timer: "remind", delay: "1d" }));
      await remind();
      await using running = await startConsole({ transport, store, log() {} });
      await using tab = await openTab(`${running.url}#/held`, PHONE);
      const { page, link, button, sees } = tab;
      await expect
        .poll(() => tab.rows("Keys").allInnerTexts(), PATIENTLY)
        .toEqual([expect.stringMatching(/^<b>acme<\/b>\s+ledger\s+2\s+m1\s+Error: no rate/)]);
      expect(await page.evaluate(CLIPPED)).toEqual([]);
      await button("Release").click();
      await button("Release the key").click();
      await sees("No keys are held");

      await link("Timers").click();
      await button("Run now").click();
      await button("Run it now").click();
      await expect.poll(() => handled, PATIENTLY).toEqual([2, 3, 9]);
      expect(await page.evaluate(CLIPPED)).toEqual([]);
      await button("Cancel timer").click();
      await remind();
      await button("Cancel the timer").click();
      await sees("Nothing was changed");
      await page.reload();
      await button("Cancel timer").click();
      await button("Cancel the timer").click();
      await sees("No timers are set");
      expect(await inspectTimers(store).cancel("remind")).toBe(false);

      for (const [screen, expected] of [
        ["Overview", "Held up"],
        [/^Failures/, "Causes"],
        ["m1", "Headers"],
        ["Activity", "<b>acme</b> of ledger"],
      ] as const) {
        await link(screen).click();
        await sees(expected);
        expect(await page.evaluate(CLIPPED)).toEqual([]);
      }
    });
  });
}
