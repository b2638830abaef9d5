import { describe, it } from "vitest";
import { explainFailure } from "../src/explain-failure.js";
import { refuseStraySecrets } from "../src/secrets.js";
import { ackord, scratchFile } from "./run-ackord.js";
import { UNSAFE } from "./unsafe-text.js";

const URL = "amqp://app:hunter2@127.0.0.1:1/a-vhost-that-makes-it-too-long-for-an-endpoint";
const KEY = "Endpoint=sb://127.0.0.1:1/;SharedAccessKeyName=root;SharedAccessKey=hunter2";
const list = ["failed", "list", "billing"];
const publish = ["publish", "orders.placed"];

describe.concurrent("a mistake exits with 2 and one line that names it", () => {
  it.for<[string, string[], string?]>([
    ["Did you mean list?", ["failed", "lsit"]],
    ["unknown command 'a\\u001b[2J\\u202e'", ["a\u001b[2J\u202e"]],
    ["whole number", [...list, "--limit", "1e3"]],
    ["needs a unit", [...publish, "--delay", "30"]],
    ["only once", ["failed", "discard", "billing", "--type", "a", "--type", "b"]],
    ["pass --ref, --id, --type or --all", ["failed", "replay", "billing", "--limit", "1"]],
    ["Set BROKER_URL", list],
    ["memory broker", [...publish, "--broker", "memory://"], "{}"],
    ["Argument 3 holds a password", ["failed", "list", URL]],
    ["as JSON: Unexpected token", [...list, "--config", scratchFile('{"url": hunter2}')]],
    [
      "Give only one",
      [...list, "--broker", URL, "--config", scratchFile('{"transport":"rabbitmq","url":""}')],
    ],
    ["standard input as JSON", publish, '{"total": 1,}'],
    ["save it as UTF-8", [...publish, scratchFile(Buffer.from('\ufeff{"a":1}', "utf16le"))]],
    ["no such file", [...publish, "missing.json"]],
    ["quotation mark", ["db", "migrate", "--database", '"postgres://app:hunter2@127.0.0.1:1/a"']],
    ["Percent-encode", ["db", "migrate", "--database", "postgres://app:a#hunter2@127.0.0.1:1/a"]],
    ["pass --endpoint", ["console", "billing", "--broker", URL]],
    ["name=value", [...publish, "-H", "Authorization: Bearer hunter2=="]],
  ])("%s", async ([expected, args, input], { expect }) => {
    const { code, stdout, stderr } = await ackord(args, { input });
    expect(stderr).toContain(expected);
    expect(stderr).toMatch(/^ackord: .+\n$/);
    expect(stderr).not.toMatch(UNSAFE);
    expect(stderr).not.toContain("hunter2");
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  });
});

it.concurrent("prints help with examples and exit codes, and loads no broker client", async ({ expect }) => {
  expect(await ackord(["--help"], { preload: "report-packages.mjs" })).toEqual({
    code: 0,
    stdout: expect.stringMatching(/Usage: ackord.*Examples:.*Exit codes:/s),
    stderr: "loaded: []\n",
  });
});

it.for([
  [URL],
  [`--brokr=${URL}`],
  ["--config", KEY],
  ["-H", KEY],
  ["--body", `{"a":"b","url":"${URL}"}`],
  ["--id", "ampq:/app:hunter2@host"],
  ["-H", "to=https://app:hunter2@host/a"],
])("refuses a secret in the wrong place: %s", (args, { expect }) => {
  expect(() => refuseStraySecrets(args)).toThrow(/^Argument \d holds a password or key\. [^2]+$/);
});

it("lets a broker string, and what only resembles one, through", ({ expect }) => {
  const args = [
    "--broker",
    URL,
    `--broker=${KEY}`,
    "-H",
    "from=mailto:a@example.com",
    "https://host:8443/users/@alice",
    '{"files":["s3://bucket/a"],"site":"http://host:3000","email":"a@example.com"}',
  ];
  expect(() => refuseStraySecrets(args)).not.toThrow();
});

it.for([
  URL,
  KEY,
  "'app:hunter2@host'",
  "amqp://app:a@hunter2@host",
  "SharedAccessSignature sr=a&sig=hunter2",
])("hides the secret in an error that quotes %s", (quoted, { expect }) => {
  const { line } = explainFailure(new Error(`Cannot use\n  ${quoted}`));
  expect(line).toMatch(/^Cannot use \S.*\[hidden\]/);
  expect(line).not.toContain("hunter2");
});
