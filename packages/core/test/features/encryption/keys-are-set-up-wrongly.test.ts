import { ConfigurationError, PermanentError } from "@ackord/core";
import { expect, test } from "vitest";
import { keyService, site } from "../../support/wrapped.ts";

const KEY = Buffer.alloc(32, "k");

test.each([
  ["text", () => KEY.toString("base64"), "a value of type string"],
  ["a file with a line break", () => Buffer.concat([KEY, Buffer.from("\n")]), "33 bytes"],
  ["nothing", () => undefined, 'has no key "one"'],
  ["a refusal", () => Promise.reject(new PermanentError("access denied")), "access denied"],
])("connect is refused, and so parks nothing, if the current key is %s", async (_, get, cause) => {
  const error = await site()
    .start({ keys: { current: "one", get } })
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ConfigurationError);
  expect(error.message).toContain(cause);
  expect(error.message).not.toContain(KEY.toString("base64"));
});

test.each(["down", "hanging"])(
  "a key service that is %s does not keep a process from starting",
  async (mode) => {
    const keys = Object.assign(keyService(), { mode });
    await site().start({ keys });
    expect(keys.calls).toEqual(["get one"]);
  },
);

test.each([
  ["retired", 'keys.sendIdKey cannot be used: keys.get has no key "retired"'],
  ["../one", "sendIdKey: must be 1 to 128"],
])("connect is refused if the sendIdKey is %s", async (sendIdKey, cause) => {
  await expect(site().start({ keys: Object.assign(keyService(), { sendIdKey }) })).rejects.toThrow(cause);
});
