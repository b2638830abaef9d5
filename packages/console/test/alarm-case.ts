import { it } from "vitest";
import type { startRabbitNode } from "../../../tools/rabbitmq/rabbit-node.js";
import { describeInBrowser, openTab } from "./browser.js";
import { openScene } from "./scene.js";

/** An alarm blocks a whole node, and a node is slow to start, so this runs on the one that the adapter's tests block. */
export function alarmCase(nodeOf: () => Awaited<ReturnType<typeof startRabbitNode>>) {
  describeInBrowser("the console's overview", () => {
    it("says that publishing is blocked, though the console has sent nothing", async () => {
      const node = nodeOf();
      await using scene = await openScene(node.url);
      await using tab = await openTab(scene.url);
      await tab.sees("all in order");
      await node.ctl("set_vm_memory_high_watermark", "0.0000001");
      try {
        await tab.sees(/The broker takes no messages.*memory/);
        await tab.sees("Sending blocked");
      } finally {
        await node.ctl("set_vm_memory_high_watermark", "0.6");
      }
      await tab.sees("all in order");
    });
  });
}
