import { dataContract } from "@ackord/core";
import { expect, test } from "vitest";
import { receive } from "./receive.ts";

const read = (body, formats = [dataContract()]) => receive(formats, { type: "order", body });
const JSON_TEXT = '{"a":"é"}';
const DATA_CONTRACT = "@\x06string\x083http://schemas.microsoft.com/2003/10/Serialization/";
const wrapped = (...records) => Buffer.concat([DATA_CONTRACT, ...records].map((part) => Buffer.from(part)));
const LONG = JSON.stringify({ a: "x".repeat(292) });

test.each([
  ["short", wrapped([0x99, 10], JSON_TEXT), { a: "é" }],
  ["ended apart", wrapped([0x98, 10], JSON_TEXT, [0x01]), { a: "é" }],
  ["long", wrapped([0x9b, 44, 1], LONG), JSON.parse(LONG)],
  ["in UTF-16", wrapped([0xb7, 18], Buffer.from(JSON_TEXT, "utf16le")), { a: "é" }],
  ["in two parts", wrapped([0x98, 1], "4", [0x99, 1], "2"), 42],
  ["a constant", wrapped([0x87]), true],
])("a .NET DataContract string is read when it is %s", async (_, body, payload) => {
  expect((await read(body)).seen[0].payload).toEqual(payload);
});

test.each([
  ["an object", Buffer.from("@\x05Order\x08,http://schemas.datacontract.org/2004/07/Shop\x01")],
  ["cut short", wrapped([0x99, 200], JSON_TEXT)],
])("a .NET DataContract body that is %s is parked with the format's name", async (_, body) => {
  expect((await read(body)).error.message).toContain(".NET DataContract");
});

test("a bare body is read beside it, and with no format nothing is unwrapped", async () => {
  expect((await read(JSON_TEXT)).seen[0].payload).toEqual({ a: "é" });
  expect((await read(wrapped([0x99, 10], JSON_TEXT), [])).error.name).toBe("UndecodableBodyError");
});
