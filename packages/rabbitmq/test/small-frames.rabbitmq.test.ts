import { defineEndpoint, defineMessage } from "@ackord/core";
import { expect, test } from "vitest";
import { z } from "zod";
import { describeOnRabbit, rabbitUrl } from "../../../tools/rabbitmq/test-broker.js";
import { asVersion, openFrameProxy } from "./frame-proxy.js";
import { openBus } from "./open-bus.js";
import { PATIENTLY, failureOf, plainClient } from "./plain-amqp.js";

const withQuery = (url: string, query: string) => `${url}${url.includes("?") ? "&" : "?"}${query}`;

describeOnRabbit("a URL that asks for small frames", () => {
  test.each([
    ["frameMax=4096", "frameMax (frame_max) is 4096"],
    ["frame_max=8191", "frameMax (frame_max) is 8191"],
    ["maxFrameSize=4096", "maxFrameSize is 4096"],
  ])("%s is refused by name, without waiting for the timeout", async (query, cause) => {
    const url = await openFrameProxy({ toClient: (frame) => asVersion("4.1.0", frame) });
    const error = await failureOf(openBus({ connectTimeout: "1h" }, { url: withQuery(url, query) }));
    expect(error.message).toContain(`${cause}, below the broker's minimum of 8192`);
  });

  test("a maxFrameSize below the usual frame size still receives a large body", async () => {
    const name = (await plainClient()).endpointName("frames");
    const Text = defineMessage("frames.text", z.string(), { codec: "text" });
    const sizes: number[] = [];
    const endpoints = [defineEndpoint(name).on(Text, (text) => void sizes.push(text.length))];
    const bus = await openBus({ endpoints }, { url: withQuery(rabbitUrl, "maxFrameSize=8192") });
    await bus.send(name, Text, "x".repeat(200_000));
    await expect.poll(() => sizes, PATIENTLY).toEqual([200_000]);
  });
});
