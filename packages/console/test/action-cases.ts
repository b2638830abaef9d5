import { it } from "vitest";
import { describeInBrowser, openTab, PATIENTLY } from "./browser.js";
import { openOutbox, openScene } from "./scene.js";

/** An action does what was asked, once, and no more. */
export function actionCases() {
  describeInBrowser("an action", () => {
    it("names the failures that were seen, though one has no recorded time", async ({ expect }) => {
      await using scene = await openScene();
      await scene.park("t", 3, { fault: "Timeout" });
      await using running = await scene.start({ transport: withoutTime(scene.transport, "t0") });
      await using tab = await openTab(`${running.url}#/failures/${scene.name}`);
      await tab.sees("not recorded");
      await tab.page.getByLabel("Select this page").check();
      await tab.button("Discard 3 selected").click();
      await scene.failAgain("t1");
      await tab.button("Discard 3 messages").click();
      await tab.sees("Discarded 2 of 3 messages. 1 had failed again");
      expect(await scene.parkedIds()).toEqual(["t1"]);
    });

    it("starts once for a double-click, on a cause or in the editor", async ({ expect }) => {
      await using scene = await openScene();
      for (const fault of ["Declined", "Timeout", "Other"]) {
        await scene.park(fault, 1, { fault });
        scene.mended.add(fault);
      }
      await using tab = await openTab(scene.failuresUrl);
      const { page, button, rows, sees } = tab;
      await button("Replay").first().click();
      // The second click comes only when the next cause is under the pointer.
      await expect.poll(() => rows("Causes").count(), PATIENTLY).toBe(2);
      await button("Replay").first().click({ trial: true });
      await page.mouse.down({ clickCount: 2 });
      await page.mouse.up({ clickCount: 2 });

      await rows("Messages").getByRole("link").first().click();
      await button("Edit and replay").click();
      await button("Replay with this body").dblclick();
      await sees("Edited and replayed 1 message");
      await sees("Replay all 1");
      expect(scene.log.map(({ event }) => event)).toEqual(["started", "done", "started", "done"]);
    });

    it("leaves ticks alone through a second browser, its actions, Back and a reload", async ({ expect }) => {
      await using scene = await openScene();
      await scene.park("t", 6, { fault: "Timeout" });
      await using tab = await openTab(scene.failuresUrl);
      const { page, link, button, rows } = tab;
      for (const id of ["t0", "t1", "t2"]) await page.getByLabel(`Select ${id}`).check();
      await using other = await openTab(scene.failuresUrl);
      await other.page.getByLabel("Select t5").check();
      await other.button("Discard 1 selected").click();
      await other.button("Discard 1 message").click();
      await expect.poll(() => rows("Messages").count(), PATIENTLY).toBe(5);
      await link("t4").click();
      await tab.sees("Headers");
      await page.goBack();
      await page.reload();
      await button("Discard 3 selected").click();
      expect(await button(/ all /).count()).toBe(0);
      await button("Discard 3 messages").click();
      await expect.poll(scene.parkedIds, PATIENTLY).toEqual(["t3", "t4"]);
    });

    it("retries only the ticked outbox row, and keeps one that was set aside anew", async ({ expect }) => {
      await using scene = await openOutbox(5);
      await using tab = await openTab(scene.url);
      const { page, button, sees } = tab;
      await page.getByLabel("Select row 1").check();
      const token = new URL(scene.url).search;
      const body = JSON.stringify({ action: "outbox-discard", rows: ["5"] });
      await fetch(new URL(`api/actions${token}`, scene.url), { method: "POST", body });
      await expect.poll(() => tab.rows("Rows").count(), PATIENTLY).toBe(4);
      await button("Retry 1 selected").dblclick();
      await sees("Retried 1 row");
      expect(scene.log.filter(({ event }) => event === "done").map(({ refs }) => refs)).toEqual([
        ["5"],
        ["1"],
      ]);

      await button("Discard all 4").click();
      await scene.outbox.retry(["2"]);
      await scene.setAside(4);
      await button("Discard 4 rows").click();
      await sees("Discarded 3 of 4 rows. 1 had failed again");
    });

    it("has Cancel one key away, gives the focus back, and tells what it did after a reload", async ({
      expect,
    }) => {
      await using scene = await openScene();
      await scene.park("t", 60, { fault: "Timeout" });
      scene.mended.add("Timeout");
      await using tab = await openTab(scene.failuresUrl);
      const { page, link, button, sees } = tab;
      const focused = () => page.evaluate("document.activeElement.textContent");
      await button("Replay").press("Enter");
      await page.getByLabel("Messages a second").fill("0.1");
      await page.keyboard.press("Enter");
      await sees("1 so far");
      await page.keyboard.press("Tab");
      expect(await focused()).toBe("Cancel");
      await page.keyboard.press("Enter");
      await sees("Cancelled. Replayed 1 of 60");
      await expect.poll(focused, PATIENTLY).toMatch(/^(?:Replay|Causes)/);
      await page.reload();
      await sees("Cancelled. Replayed 1 of 60");
      await link("Activity").click();
      await page.getByRole("listitem").getByText("PermanentError: Timeout for *").waitFor();
    });
  });
}

/** Lists one message as a broker's dead letter is listed, with no time. */
function withoutTime(transport, id: string) {
  const strip = (parked) =>
    parked.message.id === id
      ? { ...parked, deadLetter: { reason: "Expired", description: "", deliveries: 0 } }
      : parked;
  const createDriver = (context) => {
    const driver = transport.createDriver(context);
    const open = driver.openParked.bind(driver);
    const openParked = async (endpoint, purpose, signal, wanted) => {
      const reader = await open(endpoint, purpose, signal, (parked) => wanted(strip(parked)));
      return { next: async () => (await reader.next()).map(strip), close: () => reader.close() };
    };
    return Object.assign(driver, { openParked });
  };
  return { ...transport, createDriver };
}
