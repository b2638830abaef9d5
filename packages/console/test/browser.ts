import { join } from "node:path";
import { chromium, type BrowserContextOptions } from "playwright-core";
import { afterAll, describe, expect, vi } from "vitest";
import { folderOnPath } from "../../../tools/programs/folder-on-path.js";

vi.setConfig({ testTimeout: 240_000, maxConcurrency: 3 });

const executablePath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) => {
  const folder = folderOnPath(name);
  return folder ? [join(folder, name)] : [];
})[0];

if (!executablePath) {
  const problem = "the console's browser tests, since neither chromium nor google-chrome is on PATH.";
  if (process.env["CI"]) throw new Error(`CI must not skip ${problem}`);
  console.warn(`Skipping ${problem}`);
}

const browser = executablePath
  ? await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] })
  : undefined;
afterAll(() => browser?.close());

export const PATIENTLY = { timeout: 30_000 };

export function describeInBrowser(name: string, suite: () => void) {
  describe.skipIf(!browser).concurrent(name, suite);
}

/** A tab of its own. Closing it fails the test if the page threw, broke its policy, or asked any other server. */
export async function openTab(url: string, options?: BrowserContextOptions) {
  const context = await browser!.newContext({ reducedMotion: "reduce", ...options });
  context.setDefaultTimeout(PATIENTLY.timeout);
  const page = await context.newPage();
  const mishaps: string[] = [];
  page.on("pageerror", ({ message }) => mishaps.push(message));
  page.on("dialog", (dialog) => mishaps.push(dialog.message()));
  page.on("console", (line) => /Security Policy|Trusted/.test(line.text()) && mishaps.push(line.text()));
  page.on(
    "request",
    (request) => request.url().startsWith(new URL(url).origin) || mishaps.push(request.url()),
  );
  await page.goto(url);
  const named = (role: "button" | "link") => (name: string | RegExp) =>
    page.getByRole(role, { name, exact: true });
  return {
    page,
    button: named("button"),
    link: named("link"),
    sees: (text: string | RegExp) => page.getByText(text).first().waitFor(),
    /** The rows of the table in a card. */
    rows: (card: string) => page.getByRole("region", { name: card, exact: true }).locator("tbody tr"),
    async [Symbol.asyncDispose]() {
      await context.close();
      expect(mishaps).toEqual([]);
    },
  };
}
