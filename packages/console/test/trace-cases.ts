import { startConsole } from "@ackord/console";
import { connect, defineEndpoint, defineMessage, defineSaga, memory, memoryStore } from "@ackord/core";
import { it } from "vitest";
import { z } from "zod";
import { describeInBrowser, openTab, PATIENTLY } from "./browser.js";

const [Placed, Charge, Charged, Late, Ship] = [
  "orders.placed",
  "billing.charge",
  "billing.charged",
  "checkout.late",
  "shipping.ship",
].map((type) => defineMessage(type, z.string()));

export function traceCases() {
  describeInBrowser("the trace", () => {
    it("leads from an order to its parked message and back, on a narrow phone", async ({ expect }) => {
      const [transport, store] = [memory(), memoryStore()];
      let isDown = true;
      const checkout = defineSaga("checkout", { store, state: z.object({}), initial: () => ({}) })
        .startedBy(Placed, String, (order, ctx) => {
          ctx.timeout(Late, order, "1d");
          ctx.send("billing", Charge, order);
        })
        .on(Charged, String, (order, ctx) => (ctx.complete(), ctx.send("shipping", Ship, order)))
        .onTimeout(Late, () => {});
      const billing = defineEndpoint("billing", { retry: { immediate: 1, delayed: ["200ms"] } }).on(
        Charge,
        (order, ctx) => {
          if (isDown) throw new Error("<b>503</b> from https://shop:hunter2@gateway.example/charges");
          ctx.publish(Charged, order);
        },
      );
      const endpoints = [
        checkout,
        billing,
        defineEndpoint("shipping").on(Ship, () => {}),
        defineEndpoint("mail").on(Placed, () => {}),
      ];
      const billingStore = memoryStore();
      await using _billing = await connect({
        transport,
        endpoints: [billing],
        audit: billingStore,
        logger: false,
      });
      const others = endpoints.filter((each) => each !== billing);
      await using bus = await connect({ transport, endpoints: others, audit: store, logger: false });
      await bus.publish(Placed, "17", { id: "order-17" });
      await using running = await startConsole({
        transport,
        store,
        audits: [billingStore],
        endpoints,
        refreshInterval: 200,
        log() {},
      });
      await using tab = await openTab(running.url, { viewport: { width: 320, height: 640 } });
      const { page, link, button, sees } = tab;
      const outcomes = () =>
        page
          .locator(".flow li", { hasText: "billing.charge" })
          .last()
          .locator("> ul > li > .flow-line .badge")
          .allTextContents();

      await link("Trace").click();
      await page.getByRole("searchbox").fill("order-1");
      await button("Trace").click();
      await sees("No record matches");
      await page.getByRole("searchbox").fill("17 ");
      await page.keyboard.press("Enter");
      await sees("1 parked");
      expect(await outcomes()).toEqual(["retried", "retried", "parked"]);
      await sees("saga 17 started");
      await sees("<b>503</b>");
      expect(await page.content()).not.toContain("hunter2");

      await link("Find the parked message").click();
      await page.locator("tbody th a").last().click();
      await link("Trace its flow").click();
      await sees("1 parked");
      await page.goBack();
      isDown = false;
      await button(/^Replay/).click();
      await page.waitForURL(/failures\/billing\?/);
      await page.goto(`${running.url}#/trace?id=order-17`);
      await sees("saga 17 completed");
      await sees(/saga timeout.*cancelled/);
      await expect
        .poll(() => page.locator(".flow-line", { hasText: "replayed" }).locator("time").count(), PATIENTLY)
        .toBe(1);
      expect(
        await page.evaluate(
          `[...document.querySelectorAll("html, .card, nav")].some((each) => each.scrollWidth > each.clientWidth)`,
        ),
      ).toBe(false);
    });
  });
}
