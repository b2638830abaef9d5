import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe } from "vitest";
import { startRabbitNode } from "../../../tools/rabbitmq/rabbit-node.js";
import { describeOnOwnNode } from "../../../tools/rabbitmq/test-broker.js";
import { countsSuite } from "./managed/counts.js";
import { deploysSuite } from "./managed/deploys.js";
import { limitsSuite } from "./managed/limits.js";
import { loginSuite, OAUTH } from "./managed/login.js";
import { longHandlersSuite } from "./managed/long-handlers.js";
import { Operator } from "./managed/operator.js";
import { permissionsSuite } from "./managed/permissions.js";
import { policiesSuite } from "./managed/policies.js";
import { progressSuite } from "./managed/progress.js";
import { sharedOutboxSuite } from "./managed/shared-outbox.js";
import { subscriptionsSuite } from "./managed/subscriptions.js";
import { upgradeSuite } from "./managed/upgrade.js";

// One node serves these suites, since starting it takes longer than most of them.
describeOnOwnNode("a managed broker", () => {
  const operator = new Operator();
  beforeAll(async () => {
    const folder = await mkdtemp(join(tmpdir(), "ackord-oauth-"));
    await writeFile(join(folder, "issuer.pem"), OAUTH.publicKey);
    operator.node = await startRabbitNode({
      tls: true,
      plugins: ["rabbitmq_management", "rabbitmq_auth_mechanism_ssl", "rabbitmq_auth_backend_oauth2"],
      config: {
        "ssl_options.verify": "verify_peer",
        "ssl_options.fail_if_no_peer_cert": false,
        ssl_cert_login_from: "common_name",
        "auth_mechanisms.1": "PLAIN",
        "auth_mechanisms.2": "EXTERNAL",
        "auth_backends.1": "internal",
        "auth_backends.2": "rabbit_auth_backend_oauth2",
        "auth_oauth2.resource_server_id": "rabbitmq",
        "auth_oauth2.default_key": "issuer",
        "auth_oauth2.signing_keys.issuer": join(folder, "issuer.pem"),
        collect_statistics_interval: 500,
      },
    }).finally(() => rm(folder, { recursive: true }));
  }, 200_000);
  afterAll(() => operator.node?.close());

  describe("with policies", () => policiesSuite(operator));
  describe("with its management API", () => countsSuite(operator));
  describe("with few permissions", () => permissionsSuite(operator));
  describe("with a process that is stuck", () => progressSuite(operator));
  describe("with a topology that was applied beforehand", () => subscriptionsSuite(operator));
  describe("before a deploy", () => deploysSuite(operator));
  describe("with long handlers", () => longHandlersSuite(operator));
  describe("with an outbox that services share", () => sharedOutboxSuite(operator));
  describe("with limits", () => limitsSuite(operator));
  describe("with other ways to sign in", () => loginSuite(operator));
  describe("with what version 0.1 stored", () => upgradeSuite(operator));
});
