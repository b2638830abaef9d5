import { CODECS, decodingProblem } from "../../body-codecs.js";
import { CommandError, EXIT, messageOf, usageError } from "../../command-error.js";
import { readInput } from "../../read-input.js";
import { countOf, note, printJson, printLine } from "../../terminal/output.js";
import { compareContracts, type Finding } from "./compare-contracts.js";
import { readContract } from "./contract.js";
import type { Keywords } from "./shapes.js";

/** Reports how `document` differs from the one in `file`. */
export async function runCheck(file: string, document: object, asJson: boolean): Promise<void> {
  const subject = `the document "${file}"`;
  const bytes = await readInput(file, subject);
  let old: unknown;
  try {
    // PowerShell's redirection writes UTF-16.
    old = CODECS.json.decode(bytes, bytes[0] === 0xff ? "application/json; charset=utf-16" : undefined);
  } catch (error) {
    throw usageError(`Cannot read ${subject} as JSON: ${decodingProblem(error)}`);
  }
  let findings: Finding[];
  try {
    findings = compareContracts(readContract(plain(old)), readContract(plain(document)));
  } catch (error) {
    throw usageError(
      `Cannot compare with ${subject}, which "ackord asyncapi" must have written: ${messageOf(error)}`,
    );
  }

  const breaking = findings.filter((finding) => finding.breaking);
  const warnings = findings.filter((finding) => !finding.breaking);
  if (asJson) await printJson({ ok: breaking.length === 0, breaking, warnings });
  for (const { breaking: isBreaking, of, name, message } of asJson ? [] : [...breaking, ...warnings])
    await printLine(`${isBreaking ? "breaking" : "warning"}: ${of} ${name}: ${message}`);
  if (breaking.length > 0)
    throw new CommandError(`Found ${countOf(breaking.length, "breaking change")}`, EXIT.needsAttention);
  note("No change would break messages in flight");
}

/** The codec gives a large integer as a `bigint`, and bounds are compared as numbers. */
function plain(document: unknown): Keywords {
  return JSON.parse(
    JSON.stringify(document, (_, value: unknown) => (typeof value === "bigint" ? Number(value) : value)),
  ) as Keywords;
}
