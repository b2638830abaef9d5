import { inspect } from "node:util";
import { azureServiceBus } from "@ackord/azure-servicebus";
import {
  applyTopology,
  ConfigurationError,
  connect,
  defineEndpoint,
  defineMessage,
  selectTransport,
} from "@ackord/core";
import { describe, expect, it } from "vitest";
import { z } from "zod";
import { emulatedNamespace, eventually } from "./namespace.js";

const Placed = defineMessage("orders.placed", z.number());
const SECRET = "c2VjcmV0+a2V5=";
const ENDPOINT = "Endpoint=sb://127.0.0.1:1/";
const KEY = `SharedAccessKeyName=name;SharedAccessKey=${SECRET}`;

const everythingIn = (error: unknown) => inspect(error, { depth: 20, showHidden: true });
const failureOf = (work: () => unknown) =>
  Promise.resolve()
    .then(work)
    .then(
      () => expect.unreachable(),
      (error: Error) => error,
    );

describe("a pasted connection string", () => {
  it.for<[string, (text: string) => string]>([
    ["white space", (text) => `\uFEFF  ${text.replaceAll(";", " ;\r\n ").replaceAll("=", " = ")}\n`],
    ["a trailing semicolon", (text) => `${text};`],
    [
      "another letter case",
      (text) =>
        text
          .replace(/\w+=/g, (name) => name.toUpperCase())
          .replace("sb:", "SB:")
          .replace("true", "True"),
    ],
    ["another order", (text) => text.split(";").reverse().join(";")],
    ["an EntityPath", (text) => `${text};EntityPath=billing`],
    ["names that mean nothing here", (text) => `DefaultEndpointsProtocol=http;${text};RuntimePort=9354`],
    ["a name twice, of which the last counts", (text) => `SharedAccessKey=old;${text}`],
    ["another scheme", (text) => text.replace("sb:", "amqps:")],
    ["a path after the host", (text) => text.replace(";", "/billing;")],
    ["quotes around it", (text) => `"${text}"\n`],
    ["a TransportType", (text) => `${text};TransportType=Amqp`],
  ])("works with %s", async ([, paste]) => {
    await using namespace = await emulatedNamespace();
    const seen: number[] = [];
    await using bus = await connect({
      transport: selectTransport(paste(namespace.connectionString), [azureServiceBus]),
      endpoints: [defineEndpoint("billing").on(Placed, (n) => void seen.push(n))],
    });

    await bus.publish(Placed, 1);

    await eventually(() => expect(seen).toEqual([1]));
  });

  it.for([
    `${ENDPOINT};${KEY};UseDevelopmentEmulator=yes`,
    `Endpoint=sb://::1;${KEY}`,
    `Endpoint=sb://[::1]:1;${KEY}`,
  ])("is taken, as Microsoft's SDK takes it: %#", (connectionString) =>
    expect(azureServiceBus({ connectionString }).name).toBe("azure-servicebus"),
  );

  it.for([
    [KEY, "needs an Endpoint"],
    [`Endpoint=sb://;${KEY}`, "needs an Endpoint of the form sb://"],
    [`Endpoint=sb://127.0.0.1:99999/;${KEY}`, "needs an Endpoint"],
    [`${ENDPOINT};SharedAccessKey=${SECRET}`, "SharedAccessKeyName with SharedAccessKey"],
    [`${ENDPOINT};SharedAccessKeyName=name;${SECRET}`, "SharedAccessKeyName with SharedAccessKey"],
    [`${ENDPOINT};${KEY};c2VjcmV0`, "part 4 is not Name=value"],
    [`${ENDPOINT};SharedAccessSignature=${SECRET}`, "needs a SharedAccessSignature that starts with"],
  ])("is refused with its cause, and without its key: %#", async ([connectionString, cause]) => {
    const error = await failureOf(() => azureServiceBus({ connectionString }));

    expect(error).toBeInstanceOf(ConfigurationError);
    expect(error.message).toContain(cause);
    expect(everythingIn(error)).not.toContain("c2VjcmV0");
  });
});

describe("options", () => {
  const connectionString = `${ENDPOINT};${KEY}`;
  const credential = { getToken: async () => null };

  it.for([
    [{}, "give either connectionString, or namespace with credential"],
    [{ namespace: "a.example" }, "give either"],
    [{ connectionString, credential }, "give either"],
    [{ namespace: "sb://a.example/", credential }, "namespace: must be a host name"],
    [{ connectionString, lockDuration: "6m" }, "lockDuration: must be at most five minutes"],
    [{ connectionString, receiveMode: "peekLock" }, "receiveMode"],
    [{ connectionString, endpoints: { billing: { queue: "no spaces" } } }, "endpoints.billing.queue"],
    [{ connectionString, lockDurration: "1m" }, "lockDurration"],
  ] as const)("are refused by name: %#", ([options, message]) => {
    expect(() => azureServiceBus(options as never)).toThrow(message);
  });

  it("may come from a config object", () => {
    const config = { transport: "azure-servicebus", connectionString, maxLockRenewal: 0 };

    expect(selectTransport(config, [azureServiceBus]).name).toBe("azure-servicebus");
  });
});

describe("connecting", () => {
  it.for([
    ["only publishes", []],
    ["creates entities", [defineEndpoint("billing").on(Placed, () => {})]],
  ] as const)("fails at once on a wrong key, for a bus that %s", async ([, endpoints]) => {
    await using namespace = await emulatedNamespace();
    const connectionString = namespace.connectionString.replace("SAS_KEY_VALUE", SECRET);

    const error = await failureOf(() =>
      namespace.bus({ endpoints, connectTimeout: "5m" }, { connectionString }),
    );

    expect(error).toMatchObject({ permanent: true, message: expect.stringContaining("InvalidSignature") });
    expect(everythingIn(error)).not.toMatch(/c2VjcmV0|sig=/);
  });

  it("fails at once when a token credential cannot sign in", async () => {
    await using namespace = await emulatedNamespace();
    const failure = Object.assign(new Error("bad client secret"), {
      name: "AuthenticationError",
      secret: SECRET,
    });
    const credential = { getToken: () => Promise.reject(failure) };
    const transport = azureServiceBus({ namespace: `127.0.0.1:${namespace.emulator.port}`, credential });
    const endpoints = [defineEndpoint("billing").on(Placed, () => {})];

    const error = await failureOf(() => applyTopology({ transport, endpoints }));

    expect(error).toMatchObject({ permanent: true, message: expect.stringContaining("bad client secret") });
    expect(everythingIn(error)).not.toContain("c2VjcmV0");
  });

  it("points at EntityPath when the key is refused", async () => {
    await using namespace = await emulatedNamespace();
    const connectionString = `${namespace.connectionString.replace("SAS_KEY_VALUE", SECRET)};EntityPath=orders`;

    await expect(namespace.bus({}, { connectionString })).rejects.toThrow("EntityPath=orders");
  });

  it("waits through an outage, and says why when it times out", async () => {
    await using namespace = await emulatedNamespace();
    const endpoints = [defineEndpoint("billing").on(Placed, () => {})];
    namespace.faults.refuseConnections();
    await expect(namespace.bus({ connectTimeout: "1s" })).rejects.toThrow("Cannot connect to Service Bus");

    namespace.faults.refuseConnections(300);

    expect((await namespace.bus({ endpoints })).health().ok).toBe(true);
  });
});
