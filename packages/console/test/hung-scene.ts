import { randomBytes } from "node:crypto";
import { startConsole } from "@ackord/console";
import { type Clock, connect, defineEndpoint, defineMessage, type Transport } from "@ackord/core";
import { systemClock } from "@ackord/core/adapter";
import { vi } from "vitest";
import { z } from "zod";
import { openTab, PATIENTLY } from "./browser.js";

/** Two processes of one ordered endpoint, of which the first hangs on a message, and a console in a browser. */
export async function openHungScene(transport: Transport) {
  const name = `hung-${randomBytes(4).toString("hex")}`;
  const Job = defineMessage(`${name}.job`, z.number(), { key: String });
  let release: (() => void) | undefined;
  let skipped = 0;
  // It measures more time than has passed, and leaves the broker's timers as they are.
  const clock: Clock = { ...systemClock, monotonic: () => systemClock.monotonic() + skipped };
  const endpoint = defineEndpoint(name, { ordered: true }).on(Job, (n) =>
    n === 0 ? new Promise<void>((resolve) => (release = resolve)) : undefined,
  );
  const bus = await connect({ transport, endpoints: [endpoint], clock, logger: false });
  const other = await connect({ transport, endpoints: [endpoint], logger: false });
  const running = await startConsole({ transport, endpoints: [name], refreshInterval: 200 });
  const tab = await openTab(running.url);
  return {
    name,
    tab,
    shows: (tone: string, label: string) =>
      tab.page.locator(`td .badge.${tone}`, { hasText: label }).waitFor(),
    async hang() {
      await bus.publish(Job, 0);
      await vi.waitUntil(() => release, PATIENTLY);
    },
    skip: (milliseconds: number) => void (skipped += milliseconds),
    release: () => release?.(),
    async [Symbol.asyncDispose]() {
      release?.();
      await tab[Symbol.asyncDispose]().finally(() =>
        Promise.all([running.close(), bus.close(), other.close()]),
      );
    },
  };
}

/** For a broker on which processes report their progress. */
export async function hangsInItsPrefetch(transport: Transport) {
  await using scene = await openHungScene(transport);
  await scene.shows("good", "In order");
  await scene.hang();
  scene.skip(60_000);
  await scene.shows("warn", "Not finishing");
  scene.skip(540_000);
  await scene.shows("bad", "Stuck");
  await scene.tab.sees("1 of 1 to look at");
  scene.release();
  await scene.tab.sees("all in order");
}
