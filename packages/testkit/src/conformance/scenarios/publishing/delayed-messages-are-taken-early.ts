import { type Backlog, type DelayedMessage, type EndpointTopology, systemClock } from "@ackord/core/adapter";
import { closeDriver, definitionOf, type DefinedEndpoint, toTopology } from "@ackord/core/internal";
import { expect } from "vitest";
import type { Scenario } from "../../scenario.js";
import type { Stage } from "../../stage.js";

const HOUR = 3_600_000;
/** For the scenario's own waits, and a broker's clock that is a little off. */
const LEEWAY = 600_000;
const CLOSE_TIMEOUT = 5_000;

export const delayedMessagesAreTakenEarly: Scenario = {
  name: "delayed-messages-are-taken-early",
  expects: "they are counted and offered, and only those that are taken go",
  async run(stage) {
    stage.needFeature("backlog");
    const endpoint = stage.endpoint(() => {});
    const bus = await stage.connect([endpoint]);
    const { endpoints } = toTopology([definitionOf(endpoint) as DefinedEndpoint], []);
    const driver = stage.broker.transport.createDriver({
      clock: systemClock,
      topology: "existing",
      misconfigured() {},
    });
    const backlog = driver.features.backlog as Backlog;
    const ended = new AbortController();
    const offered = offers(stage, backlog, endpoints, ended.signal);
    try {
      const sent = await bus.send(stage.orders, stage.Order, 1, { id: "sent", delay: HOUR });
      await bus.publish(stage.Order, 2, { id: "published", delay: HOUR });
      await bus.send(stage.orders, stage.Order, 3, { id: "left", delay: HOUR });
      await bus.send(stage.orders, stage.Order, 4, { id: "soon", delay: 1_000 });
      await stage.until("the delayed messages were counted", async () => {
        const counts = await backlog.count(endpoints, ended.signal);
        expect(counts.endpoints, "a count for each endpoint").toHaveLength(1);
        return (counts.endpoints[0]?.delayed ?? 0) + counts.shared >= 3;
      });

      const all = await offered(["sent", "published", "left"], () => false);
      const { message, endpoint: owner, delay } = all.get("sent") as DelayedMessage;
      expect([message.sendId, message.body.toString(), owner], "the send").toEqual([
        sent.sendId,
        "1",
        stage.orders,
      ]);
      expect(Math.abs(delay - HOUR), "the error in its delay").toBeLessThan(LEEWAY);
      expect([undefined, stage.orders], "the endpoint of the publish").toContain(
        all.get("published")?.endpoint,
      );

      const failing = offered(["sent"], () => {
        throw new Error("the other broker is down");
      });
      await expect(failing, "a pass whose take rejects").rejects.toThrow("the other broker is down");

      const isWanted = (id: string): boolean => id === "sent" || id === "published";
      await offered(["sent", "published"], isWanted);
      // A pass that fails may leave a second copy of a message, and that is offered once too.
      await stage.until("no taken message was offered again", async () => {
        const rest = await offered(["left"], isWanted);
        return ![...rest.keys()].some(isWanted);
      });
      await offered(["left"], (id) => id === "left");
      await stage.seen("handled", 1);
      expect(
        stage.events.handled.map(({ id }) => id),
        "the messages that arrived",
      ).toEqual(["soon"]);
    } finally {
      ended.abort();
      await closeDriver(driver, systemClock, CLOSE_TIMEOUT);
    }
  },
};

/**
 * Gives a function that makes passes until each of `ids` has been offered, and gives all that were, by id. One pass may
 * not do, since another scenario's pass hides what it holds where delayed messages share a place.
 */
function offers(
  stage: Stage,
  backlog: Backlog,
  endpoints: readonly EndpointTopology[],
  signal: AbortSignal,
): (ids: readonly string[], takes: (id: string) => boolean) => Promise<Map<string, DelayedMessage>> {
  return (ids, takes) => {
    const seen = new Map<string, DelayedMessage>();
    const take = async (delayed: DelayedMessage): Promise<boolean> => {
      const { type, id = "" } = delayed.message;
      if (type !== stage.Order.type) return false;
      seen.set(id, delayed);
      return takes(id);
    };
    return stage.until(`these were offered: ${ids.join(", ")}`, async () => {
      await backlog.takeDelayed(endpoints, take, signal);
      return ids.every((id) => seen.has(id)) && seen;
    });
  };
}
