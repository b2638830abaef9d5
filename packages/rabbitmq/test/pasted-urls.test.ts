import { inspect } from "node:util";
import { ConfigurationError } from "@ackord/core";
import { rabbitmq } from "@ackord/rabbitmq";
import { expect, test } from "vitest";
import { parseSettings } from "../src/rabbitmq-options.js";

const addresses = (url: string | string[]) => parseSettings({ url }).url;

test.each([
  "amqp://app:s3cret@mq:5672/orders",
  "  amqp://app:s3cret@mq/orders\r\n",
  "AMQP://app:s3cret@mq/orders",
  "amqp://app:s3cret@mq/orders/",
  "amqp://app:s3cret@mq/orders;",
  "amqp://%61pp:s3cr%65t@mq/%6Frders",
])("%j is the same broker", (url) => {
  expect(addresses(url)).toEqual([
    {
      protocol: "amqp",
      hostname: "mq",
      port: 5672,
      username: "app",
      password: "s3cret",
      vhost: "orders",
      tuning: {},
    },
  ]);
});

test.each([
  ["amqp://mq", { username: "guest", password: "guest", vhost: "/" }],
  ["amqp://mq/", { vhost: "/" }],
  ["amqp://mq//", { vhost: "/" }],
  ["amqp://mq/%2f", { vhost: "/" }],
  ["amqp://mq/%2Fprod%2F", { vhost: "/prod/" }],
  ["amqps://[::1]", { protocol: "amqps", hostname: "::1", port: 5671 }],
  ["amqp://app:p@ss:w%2Frd%25@mq", { password: "p@ss:w/rd%", hostname: "mq" }],
  ["amqp://app:pässwörd@mq", { password: "pässwörd" }],
  ["amqp://mq?heartbeat=5&frame_max=8192", { tuning: { heartbeat: 5, frameMax: 8192 } }],
  [
    "amqp://mq?connection_timeout=10000&locale=en_GB",
    { connectionTimeout: 10_000, tuning: { locale: "en_GB" } },
  ],
  ["amqps://mq?auth_mechanism=EXTERNAL&auth_mechanism=plain", { mechanisms: ["external", "plain"] }],
  ["amqps://mq?cacertfile=/etc/ca.pem&verify=verify_peer", { tls: { cacertfile: "/etc/ca.pem" } }],
])("%s", (url, expected) => {
  expect(addresses(url)).toMatchObject([expected]);
});

test("several URLs come as an array or in one string", () => {
  expect(addresses("amqp://u:p@a, amqp://u:p@b")).toEqual(addresses(["amqp://u:p@a", "amqp://u:p@b"]));
  expect(addresses("amqp://u:p@a,amqp://u:p@b").map(({ hostname }) => hostname)).toEqual(["a", "b"]);
});

test.each([
  [{ url: "http://app:s3cret@mq" }, "must start with amqp://"],
  [{ url: "amqp://app:s3cret/x@mq" }, "percent-encode"],
  [{ url: "amqp://app:123/s3cret@mq" }, "percent-encode"],
  [{ url: "amqp://app:123?s3cret@mq" }, "percent-encode"],
  [{ url: "amqp://app:123#s3cret@mq" }, "percent-encode"],
  [{ url: "amqp://app:s3cret%@mq" }, "no valid escape"],
  [{ url: "amqp://app:s3cret@mq:port" }, "no valid host and port"],
  [{ url: "amqp:///vhost" }, "has no host"],
  [{ url: "amqp://app:s3cret@mq?heartbeet=5" }, '"heartbeet"'],
  [{ url: "amqp://app:s3cret@mq?heartbeat=soon" }, "heartbeat"],
  [{ url: "amqp://app:s3cret@mq?frame_max=512" }, "frameMax that is not 0 or at least 4096"],
  [{ url: "amqp://app:s3cret@mq?maxFrameSize=512" }, "maxFrameSize that is not 0 or at least 4096"],
  [{ url: "amqp://app:s3cret@mq?channel_max=1" }, "channelMax that is not 0 or at least 2"],
  [{ url: ["amqp://mq", "app:s3cret@mq"] }, "url[1]"],
  [{ url: "amqp://mq?password=s3cret" }, "needs amqps://"],
  [{ url: "amqps://mq?verify=s3cret" }, "verify that is not verify_peer"],
  [{ url: "amqps://mq?auth_mechanism=s3cret" }, "auth_mechanism that is not plain"],
  [{ url: "amqp://mq", authMechanism: "external" }, "client certificate"],
  [{ url: "amqp://mq", managementUrl: "app:s3cret@mq:15672" }, "managementUrl"],
  [{ url: [] }, "url"],
  [{}, "url"],
  [{ url: "amqp://app:s3cret@mq", tls: { passphrase: "s3cret" } }, "amqps://"],
  [{ url: "amqp://mq", queuetype: "quorum" }, "queuetype"],
  [{ url: "amqp://mq", endpoints: { billing: { queue: "x".repeat(256) } } }, "endpoints.billing.queue"],
  [{ url: "amqp://mq", endpoints: { billing: { errorQueue: "billing" } } }, "must differ"],
  [{ url: "amqp://mq", types: { placed: {} } }, "types.placed.exchange"],
])("%j names its fault and no secret", (options, cause) => {
  const create = () => rabbitmq(options as never);
  expect(create).toThrow(ConfigurationError);
  expect(create).toThrow(cause);
  expect(create).not.toThrow("s3cret");
});

test("fromString takes only its own URLs, and the transport shows no password", () => {
  expect(rabbitmq.fromString("memory://")).toBeUndefined();
  const transport = rabbitmq.fromString("AMQPS://app:s3cret@mq");
  expect(transport?.name).toBe("rabbitmq");
  expect(inspect(transport, { depth: null, showHidden: true })).not.toContain("s3cret");
});
