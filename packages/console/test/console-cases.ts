import { it } from "vitest";
import { describeInBrowser, openTab, PATIENTLY } from "./browser.js";
import { openScene } from "./scene.js";

/** The jobs of someone on call, which must work alike on every broker. */
export function consoleCases(broker: () => string) {
  movingQueueCase(broker);
  describeInBrowser("in a browser", () => {
    it("leads from the overview to a cause, replays what was seen, and shows what has failed since", async ({
      expect,
    }) => {
      await using scene = await openScene(broker());
      await scene.park("t", 60, { fault: "Timeout" });
      await scene.park("d", 2, { fault: "Declined" });
      await using tab = await openTab(scene.url);
      const { page, link, button, sees, rows } = tab;
      await sees("62 failures");
      await link(`${scene.name} handles ${scene.type}`).click();
      await sees("1 to 50 of 62");
      expect(await rows("Causes").allTextContents()).toEqual([
        expect.stringMatching(/^60PermanentError Timeout for \*.*caused by Error: socket hang up/),
        expect.stringMatching(/^2PermanentError Declined for \*/),
      ]);

      await rows("Causes").first().getByRole("button", { name: "Replay" }).click();
      await scene.park("t10", 1, { fault: "Timeout" });
      await scene.listed(63);
      await sees("1 to 50 of 63");
      scene.mended.add("Timeout");
      await button("Replay 60 messages").click();
      await sees("Replayed 60 messages");
      await expect.poll(() => scene.handled.length, PATIENTLY).toBe(60);

      await rows("Causes").filter({ hasText: "Declined" }).getByRole("button", { name: "Replay" }).click();
      await button("Replay 2 messages").click();
      await scene.parkedSoFar(65);
      await sees("Replayed 2 messages");
      await expect.poll(() => scene.bus.status([scene.name]), PATIENTLY).toMatchObject([{ parked: 3 }]);
      await scene.listed(3);
      await scene.park("n", 1, { fault: "Other" });
      await sees("This list is stale. 1 new message has been parked");
      await button("Read again").first().click();
      await page.getByRole("row", { name: /n0 .* New PermanentError Other/ }).waitFor();
      await expect.poll(scene.parkedIds, PATIENTLY).toEqual(["d0", "d1", "n0", "t100"]);
      expect(scene.log.map(({ event, action, done }) => [event, action, done])).toEqual([
        ["started", "replay", undefined],
        ["done", "replay", 60],
        ["started", "replay", undefined],
        ["done", "replay", 2],
      ]);
    });

    it("searches, keeps the search in the address, and discards a selection only when confirmed", async ({
      expect,
    }) => {
      await using scene = await openScene(broker());
      await scene.park("t", 3, { fault: "Timeout" });
      await scene.park("d", 3, { fault: "Declined" });
      await using tab = await openTab(scene.failuresUrl);
      const { page, button, sees, rows } = tab;
      await sees("Discard all 6");
      await page.getByRole("searchbox").fill("DECLINED");
      await sees("3 of 6");
      await page.reload();
      await sees("3 of 6");

      for (const id of ["d0", "d2"]) await page.getByLabel(`Select ${id}`).press("Space");
      await button("Discard 2 selected").press("Enter");
      await sees("Discard 2 messages?");
      await page.keyboard.press("Enter");
      await page.getByRole("dialog").waitFor({ state: "detached" });
      expect(scene.log).toEqual([]);

      await expect.poll(() => scene.bus.failed(scene.name).discard({ ids: ["d2"] }), PATIENTLY).toBe(1);
      await button("Discard 2 selected").click();
      await button("Discard 2 messages").click();
      await sees("Discarded 1 of 2 messages. 1 was no longer parked");
      await page.goBack();
      await expect.poll(() => rows("Messages").count(), PATIENTLY).toBe(4);
      expect(await page.getByRole("searchbox").inputValue()).toBe("");
      await expect.poll(scene.parkedIds, PATIENTLY).toEqual(["d1", "t0", "t1", "t2"]);
    });

    it("edits a message until its schema takes it, and sends its secrets unseen", async ({ expect }) => {
      await using scene = await openScene(broker());
      await scene.park(
        "bad",
        1,
        { cents: "5", password: "hunter2" },
        { tenant: "acme", authorization: "hunter2" },
      );
      await using tab = await openTab(scene.failuresUrl);
      const { page, link, button, sees } = tab;
      await link("bad0").click();
      await sees("acme");
      await button("Edit and replay").click();
      await button("Replay with this body").click();
      await sees(/The replay failed.*cents: Invalid input/);
      const typed = await page.getByLabel("New body").inputValue();
      expect(typed + (await page.content())).not.toContain("hunter2");

      await page.getByLabel("New body").fill(typed.replace('"5"', "5"));
      await button("Replay with this body").click();
      await sees("Edited and replayed 1 message");
      await sees("No failures");
      await expect
        .poll(() => scene.handled, PATIENTLY)
        .toEqual([{ id: "bad0", order: { cents: 5, password: "hunter2" } }]);
    });

    it("shows a slow replay's progress, and the true count when it is cancelled", async ({ expect }) => {
      await using scene = await openScene(broker());
      await scene.park("t", 20, { fault: "Timeout" });
      scene.mended.add("Timeout");
      await using tab = await openTab(scene.failuresUrl);
      const { page, button, sees } = tab;
      await button("Replay all 20").click();
      await page.getByLabel("Messages a second").fill("0.1");
      await page.keyboard.press("Enter");
      await sees(/Replaying 20 messages\. [1-9] so far/);
      await button("Cancel").click();
      const done = Number(/Replayed (\d+) of 20/.exec(await page.getByText(/^Cancelled/).innerText())?.[1]);
      await expect.poll(() => scene.handled.length, PATIENTLY).toBe(done);
      await expect.poll(scene.parkedIds, PATIENTLY).toHaveLength(20 - done);
    });

    it("says when the broker is down, when it is back, and when the console has gone", async ({ expect }) => {
      await using scene = await openScene(broker());
      await scene.park("t", 1, { fault: "Timeout" });
      await using tab = await openTab(scene.failuresUrl);
      const { page, button, sees } = tab;
      await sees("Replay all 1");
      scene.proxy.refuse();
      scene.proxy.cut();
      await sees(/The broker is down.*The counts are stale/);
      expect(await button("Replay all 1").isDisabled()).toBe(true);

      scene.mended.add("Timeout");
      scene.proxy.restore();
      await page.getByRole("alert").waitFor({ state: "detached" });
      await button("Replay all 1").click();
      await sees("Replayed 1 message");
      await scene.running.close();
      await sees(/Lost contact with the console.*stale/);
    });
  });
}

/** Depends most on how a broker names, hides and counts its parked messages. */
export function movingQueueCase(broker: () => string) {
  describeInBrowser("while others use the error queue", () => {
    it("keeps a ticked message that fails again while Discard asks, and never counts down past new failures", async ({
      expect,
    }) => {
      await using scene = await openScene(broker());
      await scene.park("t", 3, { fault: "Timeout" });
      await using tab = await openTab(scene.failuresUrl);
      const { page, link, button, sees } = tab;
      await sees("Replay all 3");
      await scene.listed(3);
      for (const id of ["t0", "t1"]) await page.getByLabel(`Select ${id}`).check();
      await button("Discard 2 selected").click();
      await scene.failAgain("t1");
      await button("Discard 2 messages").click();
      await sees("Discarded 1 of 2 messages. 1 had failed again since you looked, and is still parked");

      scene.mended.add("Timeout");
      await button("Replay all 2").click();
      await page.getByLabel("Messages a second").fill("0.1");
      await page.keyboard.press("Enter");
      await sees("1 so far");
      await scene.park("n", 10, { fault: "Other" });
      await link("Overview").click();
      await sees(/^1[01]\+ failures/);
      await button("Cancel").click();
      await sees("11 failures");
      expect(scene.handled).toHaveLength(1);
    });
  });
}
