import { applyTopology, defineEndpoint } from "@ackord/core";
import { describe, it } from "vitest";
import { numbered, openScene, transportFor } from "./broker-scene.js";
import { scratchFile } from "./run-ackord.js";

/** What someone on call does, from the first look to the replay. It must work alike on every broker. */
export function onCallCases(broker: () => string) {
  describe.concurrent("on call", () => {
    it("groups failures, and replays or discards by group, error, time and ref", async ({ expect }) => {
      const others = ["x", "y"].map((id) => ({ id, type: "other", correlationId: id }));
      await using scene = await openScene(broker(), [...numbered(3), ...others]);
      const failed = (command: string, ...args: string[]) =>
        scene.ackord(["failed", command, scene.name, ...args]);

      const groups = JSON.parse((await failed("summary", "--json")).stdout);
      expect(groups).toMatchObject([
        { endpoint: scene.name, type: "orders.placed", count: 3, error: { message: "Card declined" } },
        { type: "other", count: 2 },
      ]);
      expect(await failed("summary", "--correlation-id", "x")).toMatchObject({
        stdout: expect.stringMatching(
          /^COUNT .*\n1 .* other .*Card declined, caused by AggregateError: Gateway\n$/,
        ),
        stderr: "1 message in 1 group\n",
      });
      expect((await failed("discard", "--error", "declined", "--until", "1h")).stdout).toBe(
        "Discarded 0 messages\n",
      );
      const group = ["--group", groups[0].group, "--since", "1h", "--rate", "20"];
      expect((await failed("replay", ...group)).stdout).toBe("Replayed 3 messages\n");
      expect(await failed("replay", "--group", "mistyped")).toMatchObject({
        code: 3,
        stderr: expect.stringContaining("matches --group mistyped"),
      });
      const [x] = await scene.failed.list({ ids: ["x"] });
      expect((await failed("discard", x!.ref)).stdout).toBe("Discarded 1 message\n");
      expect(await scene.parkedIds()).toEqual(["y"]);
    });

    it("replays one with a new body, once the application's schema takes it", async ({ expect }) => {
      await using scene = await openScene(broker(), [
        { id: "a", type: "invoices.due", headers: { tenant: "acme" } },
      ]);
      const [{ ref }] = await scene.failed.list();
      const module = scratchFile(
        `const validate = (value) => value.cents > 0 ? { value } : { issues: [{ path: ["cents"], message: "too low" }] };
         export const Due = { type: "invoices.due", schema: { "~standard": { validate } },
           codec: { encode() {}, decode: (body) => JSON.parse(body) } };`,
        "mjs",
      );
      const replay = (body: string) =>
        scene.ackord(["failed", "replay", scene.name, ref, "--body", body, "--module", module]);

      expect(await replay('{"cents":0}')).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("cents: too low"),
      });
      expect(await replay("-")).toMatchObject({ code: 2, stderr: expect.stringContaining("it is empty") });
      expect(await replay(scratchFile('\ufeff{"cents":5}'))).toMatchObject({
        code: 0,
        stdout: "Replayed 1 message\n",
      });
      expect(await scene.receive(1)).toMatchObject([
        {
          id: "a",
          body: Buffer.from('{"cents":5}'),
          headers: { tenant: "acme", "ackord-edited-at": expect.any(String) },
        },
      ]);
      expect(await scene.parkedIds()).toEqual([]);
    });

    it("does not say that nothing is parked under a renamed endpoint's later name", async ({ expect }) => {
      await using scene = await openScene(broker(), numbered(1));
      const later = `${scene.name}-renamed`;
      const endpoints = [defineEndpoint(later, { formerly: [scene.name] })];
      await applyTopology({ transport: transportFor(broker()), endpoints });
      for (const args of [
        ["failed", "list", later],
        ["failed", "replay", later, "--all"],
        ["status", "--endpoint", later],
        ["console", "--port", "0", "--endpoint", later],
      ])
        expect(await scene.ackord(args)).toMatchObject({
          code: 2,
          stdout: "",
          stderr: expect.stringContaining("later name"),
        });
    });

    it("gives counts, and an exit code that says whether they are in order", async ({ expect }) => {
      await using scene = await openScene(broker(), numbered(3));
      const status = (...args: string[]) => scene.ackord(["status", "--endpoint", scene.name, ...args]);
      expect(await status()).toMatchObject({
        code: 5,
        stdout: expect.stringMatching(
          /^ENDPOINT +WAITING +PARKED +CONSUMERS +STATE\n\S+ +0 +3 +[-0] +parked messages\n$/,
        ),
      });
      expect((await status("--max-parked", "3")).code).toBe(0);
      await scene.failed.replay({ limit: 2 });
      const { code, stdout, stderr } = await status(
        "--endpoint",
        "cli-biling",
        "--max-waiting",
        "1",
        "--json",
      );
      expect(JSON.parse(stdout)).toMatchObject([
        { waiting: 2, parked: 1, ok: false, alerts: expect.arrayContaining(["parked messages", "backlog"]) },
        { endpoint: "cli-biling", parked: null, ok: false },
      ]);
      expect([code, stderr]).toEqual([1, expect.stringMatching(/^ackord: .*cli-biling.*\n$/)]);
    });
  });
}
