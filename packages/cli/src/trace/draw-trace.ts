import type { Handling, Trace, TracedMessage } from "@ackord/core";
import { describeSending, describeSpan, describeStep } from "@ackord/core/internal";
import { printable } from "@ackord/core/safe-text";
import { countOfMessages } from "../terminal/output.js";

/** A line of the tree, and those under it. */
interface Branch {
  readonly at?: Date | undefined;
  readonly text: string;
  /** More lines of the same branch. */
  readonly more?: readonly Branch[];
  readonly below?: readonly Branch[];
}

const TIME_WIDTH = 10;

/** A tree for each flow, with the time since its start beside each line, and then what may be missing. */
export function drawTrace({ messages, gaps, truncated }: Trace): string {
  const trees = messages.map((root) => [root.at.toISOString(), ...draw(ofMessage(root), root.at, "", "")]);
  const notes = gaps.map(({ message }) => `Gap: ${message}`);
  if (truncated) notes.push("There is more than a trace shows. These are the newest records");
  const blocks = [...trees, notes].filter((lines) => lines.length > 0);
  return blocks.map((lines) => lines.map((line) => `${printable(line)}\n`).join("")).join("\n");
}

function ofMessage(message: TracedMessage): Branch {
  const { type = "(no type)", id, at, handlings } = message;
  return {
    at,
    text: withDetails(`${type} ${id}`, describeSending(message)),
    below: handlings.map(ofHandling),
  };
}

function ofHandling({ endpoint, steps, sent, unlisted }: Handling): Branch {
  const [first, ...more] = steps.map((step): Branch => {
    const cause = step.error ? `  ${step.error.name}: ${step.error.message}` : "";
    return { at: step.at, text: withDetails(`${endpoint}: ${step.outcome}`, describeStep(step)) + cause };
  });
  const rest = unlisted > 0 ? [{ text: `and ${countOfMessages(unlisted)} more` }] : [];
  return { ...(first as Branch), more, below: [...sent.map(ofMessage), ...rest] };
}

function withDetails(text: string, details: readonly string[]): string {
  return details.length > 0 ? `${text} (${details.join(", ")})` : text;
}

function draw(branch: Branch, start: Date, lead: string, indent: string): string[] {
  const { more = [], below = [] } = branch;
  const line = ({ at, text }: Branch, before: string): string => {
    const since = at && at.getTime() - start.getTime();
    const time = since === undefined ? "" : `${since < 0 ? "" : "+"}${describeSpan(since)}`;
    return `${time.padStart(TIME_WIDTH)}  ${before}${text}`;
  };
  return [
    line(branch, lead),
    ...more.map((each) => line(each, indent)),
    ...below.flatMap((child, at) => {
      const isLast = at === below.length - 1;
      return draw(child, start, indent + (isLast ? "└─ " : "├─ "), indent + (isLast ? "   " : "│  "));
    }),
  ];
}
