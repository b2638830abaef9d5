import { generateKeyPairSync, sign } from "node:crypto";
import { readFile } from "node:fs/promises";
import { inspect } from "node:util";
import { expect, test } from "vitest";
import { numbered, openBus } from "../open-bus.js";
import { PATIENTLY, failureOf } from "../plain-amqp.js";
import type { Operator } from "./operator.js";

export const OAUTH = generateKeyPairSync("rsa", {
  modulusLength: 2_048,
  publicKeyEncoding: { type: "spki", format: "pem" },
  privateKeyEncoding: { type: "pkcs8", format: "pem" },
});

function token(seconds: number) {
  const exp = Math.ceil(Date.now() / 1000) + seconds;
  const scope = ["configure", "write", "read"].map((right) => `rabbitmq.${right}:*/*/*`);
  const signed = [
    { alg: "RS256", kid: "issuer" },
    { sub: "app", aud: "rabbitmq", exp, scope },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString("base64url"))
    .join(".");
  const signature = sign("sha256", Buffer.from(signed), OAUTH.privateKey).toString("base64url");
  return { password: `${signed}.${signature}`, expiresAt: exp * 1000 };
}

export function loginSuite(operator: Operator) {
  test("a client certificate signs in, from options or from the URL", async () => {
    const { node } = operator;
    const { vhost } = await operator.vhost();
    await operator.user(vhost, "certified");
    const { certFile, keyFile } = await node.issueCertificate("certified");
    const url = `amqps://nobody:wrong@127.0.0.1:${node.tlsPort}/${vhost}`;
    const tls = { ca: node.ca, cert: await readFile(certFile), key: await readFile(keyFile) };
    const files = `cacertfile=${node.caFile}&certfile=${certFile}&keyfile=${keyFile}`;
    for (const options of [
      { url, tls, authMechanism: "external" as const },
      {
        url: `${url}?${files}&verify=verify_peer&server_name_indication=localhost&auth_mechanism=amqplain&auth_mechanism=external`,
      },
    ]) {
      expect((await openBus({}, options)).health().ok).toBe(true);
    }
    for (const [query, cause] of [
      ["verify=verify_none&auth_mechanism=external", /EXTERNAL|client certificate/],
      [`${files}&server_name_indication=elsewhere`, /TLS failed/],
      ["cacertfile=/nowhere.pem", /cacertfile cannot be read/],
    ] as const) {
      expect(
        (await failureOf(openBus({ connectTimeout: "1h" }, { url: `${url}?${query}` }))).message,
      ).toMatch(cause);
    }
  });

  test("a token is renewed on a live connection, through a failure of its source", async () => {
    const given: { expiresAt: number }[] = [];
    let calls = 0;
    const credentials = async () => {
      if (++calls === 2) throw new Error("the issuer is busy");
      const next = token(calls === 1 ? 3 : 60);
      given.push(next);
      return next;
    };
    const downs: unknown[] = [];
    const bus = await openBus(
      { on: { down: (event) => downs.push(event) } },
      { url: `amqp://127.0.0.1:${operator.node.port}`, credentials },
    );
    await expect.poll(() => Date.now(), PATIENTLY).toBeGreaterThan(given[0]!.expiresAt + 1_000);
    await bus.publish(numbered(), { n: 1 });
    expect([calls, downs]).toEqual([3, []]);
  });

  test("credentials are asked for each connection, and a bad answer is named without its secret", async () => {
    const url = `amqp://127.0.0.1:${operator.node.port}`;
    let calls = 0;
    const credentials = () => {
      if (++calls === 1) throw new Error("the vault is sealed");
      return { username: "guest", password: "guest" };
    };
    await openBus({}, { url, credentials });
    expect(calls).toBe(2);
    const error = await failureOf(
      openBus({}, { url, credentials: () => ({ password: "s3cret", expiresAt: 3_600 }) }),
    );
    expect(error.message).toContain("epoch milliseconds");
    expect(inspect(error, { depth: null })).not.toContain("s3cret");
  });
}
