import { expect, it } from "vitest";
import { table } from "../src/terminal/table.js";

it("lines up a table whose characters take two cells, or none", () => {
  const rows = ["注文済み", "cafe\u0301", "👍🏽", "plain"].map((name) => [name, "x"]);
  expect(table(rows)).toBe("注文済み  x\ncafe\u0301      x\n👍🏽        x\nplain     x\n");
});
