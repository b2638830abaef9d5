import { memory, selectTransport } from "@ackord/core";
import { expect, test } from "vitest";

test.each(["Memory", " memory ", "MEMORY\n"])("%j names the memory transport", (transport) => {
  expect(selectTransport({ transport }).name).toBe("memory");
});

test("an adapter's own name may have capitals", () => {
  const pigeons = Object.assign(() => ({ ...memory(), name: "Pigeons" }), memory, {
    transport: "Pigeons",
  });
  expect(selectTransport({ transport: "pigeons" }, [pigeons]).name).toBe("Pigeons");
});

test.each([undefined, 1, "", "mem ory"])("%j names none", (transport) => {
  expect(() => selectTransport({ transport } as never)).toThrow('transport must be one of "memory"');
});
