import { rabbitmq } from "@ackord/rabbitmq";
import { it } from "vitest";
import { describeOnRabbit, rabbitUrl } from "../../../tools/rabbitmq/test-broker.js";
import { describeInBrowser, openTab, PATIENTLY } from "./browser.js";
import { consoleCases } from "./console-cases.js";
import { hangsInItsPrefetch } from "./hung-scene.js";
import { openScene } from "./scene.js";

describeOnRabbit("on RabbitMQ", () => {
  consoleCases(() => rabbitUrl);

  describeInBrowser("the overview", () => {
    it("shows one process of two that hangs with nothing waiting behind its prefetch", () =>
      hangsInItsPrefetch(rabbitmq({ url: rabbitUrl })));
  });

  describeInBrowser("with no way to list the endpoints", () => {
    it("says so, opens one by its name, and hides none of its messages afterwards", async ({ expect }) => {
      await using scene = await openScene(rabbitUrl, { endpoints: undefined });
      await scene.park("t", 2, { fault: "Timeout" });
      await using tab = await openTab(scene.url);
      const { page, sees } = tab;
      for (const [name, expected] of [
        ["shop-misspelt", /shop-misspelt\.error/],
        [scene.name, "Replay all 2"],
      ] as const) {
        await tab.link("Overview").click();
        await sees(/give --management-url/);
        await sees(/RabbitMQ\s+connected/);
        await page.getByLabel("An endpoint's name").fill(name);
        await page.keyboard.press("Enter");
        await sees(expected);
      }
      await expect
        .poll(() => scene.bus.status([scene.name]), PATIENTLY)
        .toMatchObject([{ parked: 2, consumers: 1 }]);
    });
  });
});
