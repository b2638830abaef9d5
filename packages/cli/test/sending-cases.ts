import { connect, defineEndpoint, defineMessage } from "@ackord/core";
import { describe, it } from "vitest";
import { ANY_PAYLOAD } from "../src/body-codecs.js";
import { openScene, transportFor } from "./broker-scene.js";
import { ackord, fixture, scratchFile } from "./run-ackord.js";

/** `send`, `publish` and `topology --apply`, which must behave alike on every broker. */
export function sendingCases(broker: () => string) {
  describe.concurrent("sending", () => {
    it("sends JSON from a file untouched, less its byte order mark", async ({ expect }) => {
      await using scene = await openScene(broker());
      const json = '{"z": 1, "2": 12345678901234567890, "price": 1.50}\r\n';
      const flags = "--id order-17 --send-id s1 --correlation-id c1 -H tenant=a=b --delay 300ms --json";
      const file = scratchFile(`\ufeff${json}`);
      const result = await scene.ackord(["send", scene.name, "orders.placed", file, ...flags.split(" ")]);
      expect(JSON.parse(result.stdout)).toEqual({ outcome: "confirmed", id: "order-17", sendId: "s1" });
      expect((await scene.receive(1))[0]).toMatchObject({
        id: "order-17",
        sendId: "s1",
        type: "orders.placed",
        contentType: "application/json",
        headers: { tenant: "a=b", "ackord-correlation-id": "c1" },
        body: Buffer.from(json),
      });
    });

    it("publishes bytes from standard input", async ({ expect }) => {
      await using scene = await openScene(broker());
      const input = Buffer.from([0xef, 0xbb, 0xbf, 0xff, 0]);
      const flags = ["--codec", "bytes", "--content-type", "image/png", "--mandatory"];
      const result = await scene.ackord(["publish", scene.type, "-", ...flags], { input });
      expect(result).toMatchObject({ code: 0, stdout: expect.stringContaining(`Published ${scene.type}`) });
      expect((await scene.receive(1))[0]).toMatchObject({ body: input, contentType: "image/png" });
    });

    it("says that a mandatory publish with no subscriber is unroutable", async ({ expect }) => {
      const args = ["--broker", broker(), "publish", "cli.unheard", "--mandatory", "--json"];
      const { code, stdout, stderr } = await ackord(args, { input: "{}" });
      expect(JSON.parse(stdout)).toMatchObject({ outcome: "unroutable" });
      expect(stderr).toMatch(/^ackord: Publish failed \(unroutable\): .*\n$/);
      expect(code).toBe(1);
    });

    it("applies a topology that a bus can use as it is, and runs no handler", async ({ expect }) => {
      const apply = () => ackord(["topology", fixture("application.mjs"), "--apply"], { broker: broker() });
      expect((await apply()).code).toBe(0);

      const transport = transportFor(broker());
      const Placed = defineMessage("cli-app.placed", ANY_PAYLOAD);
      await using bus = await connect({ transport, topology: "existing" });
      await bus.publish(defineMessage("cli-app.charged", ANY_PAYLOAD), {});
      const { id } = await bus.publish(Placed, {}, { mandatory: true });
      expect((await apply()).code).toBe(0);

      const deliveries: unknown[] = [];
      const endpoints = ["cli-app-billing", "cli-app-shipping"].map((name) =>
        defineEndpoint(name).on(Placed, (_, ctx) => void deliveries.push([ctx.id, ctx.redelivered])),
      );
      await using _application = await connect({ transport, endpoints, topology: "existing" });
      await expect
        .poll(() => deliveries, { timeout: 30_000 })
        .toEqual([
          [id, false],
          [id, false],
        ]);
    });
  });
}
