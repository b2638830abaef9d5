import { once } from "node:events";
import { readFileSync } from "node:fs";
import { describe, it } from "vitest";
import { numbered, openScene } from "./broker-scene.js";
import { ackord, scratchFile } from "./run-ackord.js";
import { UNSAFE } from "./unsafe-text.js";

const HOSTILE = "a\u001b]0;title\u0007\u009b2J\u202eb\r";
const BINARY = Buffer.from([0xff, 0x00, 0x1b, 0x9b]);
const BIG = '{"z":1, "2":12345678901234567890}';

/** The `failed` commands, which must behave alike on every broker. */
export function parkedMessageCases(broker: () => string) {
  describe.concurrent("parked messages", () => {
    it("lists and shows them, readable and harmless, and leaves them parked", async ({ expect }) => {
      await using scene = await openScene(
        broker(),
        [
          { id: "json", body: '{"orderId":"17"}', headers: { tenant: "acme" }, correlationId: "c1" },
          { id: "big", body: BIG },
          { id: "binary", body: BINARY, contentType: "application/octet-stream" },
          { id: HOSTILE, body: HOSTILE, contentType: "text/plain", headers: { [HOSTILE]: HOSTILE } },
        ],
        HOSTILE,
      );
      const before = await scene.failed.list();
      const refOf = (id: string) => before.find((message) => message.id === id)!.ref;

      const json = await scene.ackord(["failed", "list", scene.name, "--json"]);
      const listed = JSON.parse(json.stdout) as { id: string }[];
      const { body: _, failedAt, ...fields } = before.find(({ id }) => id === "json")!;
      expect(listed).toHaveLength(4);
      expect(listed).toContainEqual({
        ...fields,
        failedAt: failedAt!.toISOString(),
        bodyFormat: "json",
        body: { orderId: "17" },
      });
      expect(listed.find(({ id }) => id === HOSTILE)).toMatchObject({
        body: HOSTILE,
        headers: { [HOSTILE]: HOSTILE },
        error: { message: HOSTILE },
      });
      expect(json.stdout).toContain(BIG);

      const table = await scene.ackord(["failed", "list", scene.name]);
      expect(table.stdout).toMatch(/^REF +ID +TYPE +FAILED AT +ATTEMPTS +ERROR\n(.+\n){4}$/);
      expect(table.stdout).toMatch(
        new RegExp(`${refOf("json")} +json +orders.placed +\\S+Z +1 +PermanentError`),
      );

      const shown = await scene.ackord([
        "failed",
        "show",
        scene.name,
        refOf(HOSTILE),
        refOf("binary"),
        "gone",
      ]);
      expect(shown.stdout).toMatch(/Caused by AggregateError: Gateway\n[^]*? - string: a/);
      expect(shown.stdout).toContain("ff 00 1b 9b");
      expect(shown.stdout).toContain("a\\u001b]0;title");
      expect(shown).toMatchObject({ code: 3, stderr: expect.stringMatching(/matches --ref gone\n$/) });

      for (const { stdout, stderr } of [json, table, shown]) expect(stdout + stderr).not.toMatch(UNSAFE);
      expect([json.code, table.code]).toEqual([0, 0]);
      expect(new Set(await scene.failed.list())).toEqual(new Set(before));
    });

    it("saves a body's exact bytes", async ({ expect }) => {
      await using scene = await openScene(broker(), [{ id: "a", body: BINARY }, { id: "b" }]);
      const file = scratchFile("");
      const result = await scene.ackord(["failed", "show", scene.name, "--id", "a", "--save-body", file]);
      expect(result.code).toBe(0);
      expect(readFileSync(file)).toEqual(BINARY);
    });

    it("replays the chosen ones with their bytes and headers, after a dry run", async ({ expect }) => {
      const chosen = { id: "chosen", body: BINARY, headers: { tenant: "acme" } };
      await using scene = await openScene(broker(), [chosen, ...numbered(2)]);
      const replay = ["failed", "replay", scene.name, "--id", "chosen", "--id", "m1"];

      expect((await scene.ackord([...replay, "--dry-run"])).stdout).toMatch(
        /chosen.*Would replay 2 messages/s,
      );
      expect(await scene.parkedIds()).toHaveLength(3);

      expect(await scene.ackord(replay)).toEqual({ code: 0, stdout: "Replayed 2 messages\n", stderr: "" });
      expect(await scene.parkedIds()).toEqual(["m0"]);
      expect((await scene.receive(2)).find(({ id }) => id === "chosen")).toMatchObject(chosen);
    });

    it("discards by type up to a limit, and nothing if a ref or id is wrong", async ({ expect }) => {
      await using scene = await openScene(broker(), [{ id: "kept", type: "other" }, ...numbered(3)]);
      const discard = ["failed", "discard", scene.name];

      expect(await scene.ackord([...discard, "--ref", HOSTILE])).toMatchObject({
        code: 3,
        stderr: expect.not.stringMatching(UNSAFE),
      });
      expect(await scene.ackord([...discard, "--id", "kept", "--id", "typo"])).toMatchObject({
        code: 3,
        stderr: expect.stringContaining("matches --id typo, so nothing was discarded"),
      });
      const limited = [...discard, "--type", "orders.placed", "--limit", "2", "--json"];
      expect((await scene.ackord([...limited, "--dry-run"])).stderr).toContain("may pick other matches");
      const result = await scene.ackord(limited);
      expect(JSON.parse(result.stdout)).toEqual({ count: 2, dryRun: false });
      expect(await scene.parkedIds()).toEqual(["kept", expect.stringMatching(/^m/)]);
    });

    it("names a misspelt endpoint, and does not create it", async ({ expect }) => {
      for (const args of [
        ["replay", "--all"],
        ["list", "--json"],
      ]) {
        expect(await ackord(["failed", ...args, "cli-biling", "--broker", broker()])).toEqual({
          code: 1,
          stdout: "",
          stderr: expect.stringMatching(/^ackord: .*cli-biling\.error.*\n$/),
        });
      }
    });

    it("survives a closed pipe, Ctrl-C and SIGKILL with every message accounted for", async ({ expect }) => {
      const samples = numbered(2_500, JSON.stringify("x".repeat(200)));
      await using scene = await openScene(broker(), samples);
      const allVisible = (count: number) =>
        expect.poll(async () => (await scene.parkedIds()).length, { timeout: 30_000 }).toBe(count);

      const head = scene.start(["failed", "list", scene.name, "--json"]);
      await once(head.child.stdout, "readable");
      head.child.stdout.destroy();
      expect(await head.finish()).toMatchObject({ code: 0, stderr: "" });
      await allVisible(samples.length);

      const interruptedReplay = (SIGNAL: string) =>
        scene.ackord(["failed", "replay", scene.name, "--all"], {
          preload: "signal-midway.mjs",
          env: { SIGNAL },
        });

      const stopped = await interruptedReplay("SIGINT");
      const replayed = /Interrupted\. Replayed ([\d,]+) messages? before that\n$/.exec(stopped.stderr)?.[1];
      expect(stopped.code).toBe(130);
      expect(await scene.parkedIds()).toHaveLength(samples.length - Number(replayed?.replace(",", "")));

      expect((await interruptedReplay("SIGKILL")).code).toBeNull();
      // The broker frees what the process held a moment after it dies, so keep replaying until all have come.
      let hasAll = false;
      const received = scene.receiveIds(samples.map(({ id }) => id!)).finally(() => (hasAll = true));
      await expect.poll(() => scene.failed.replay().then(() => hasAll), { timeout: 60_000 }).toBe(true);
      expect(new Set((await received).map(({ id }) => id)).size).toBe(samples.length);
    });
  });
}
