import type { TracedMessage, TraceStep } from "./trace.js";

const UNITS = [
  ["d", 86_400_000],
  ["h", 3_600_000],
  ["min", 60_000],
  ["s", 1_000],
] as const;

/** A span of milliseconds, in its largest unit. */
export function describeSpan(span: number): string {
  const [unit, size] = UNITS.find(([, each]) => Math.abs(span) >= each) ?? ["ms", 1];
  return `${Number((span / size).toFixed(1))} ${unit}`;
}

/** What the command and the console say of a step, after its outcome and before its error. */
export function describeStep({ outcome, attempt, duration, delay, saga, batch }: TraceStep): string[] {
  const move =
    saga?.started && saga.completed
      ? "started and completed"
      : saga?.started
        ? "started"
        : saga?.completed
          ? "completed"
          : "";
  return [
    outcome === "deleted" && "discarded from the error queue",
    outcome === "skipped" && "finished already, or a timeout that no longer counts",
    outcome === "failed" && "its caller was told",
    attempt !== undefined && (attempt > 1 || outcome !== "handled") && `attempt ${attempt}`,
    duration !== undefined && `took ${describeSpan(duration)}`,
    delay !== undefined && `again after ${describeSpan(delay)}`,
    batch !== undefined && `in a batch of ${batch}`,
    saga !== undefined && ["saga", saga.key, move].filter(Boolean).join(" "),
  ].filter((part) => typeof part === "string");
}

/** What they say of how a message was sent, and of one that has no outcome. */
export function describeSending({
  sentAs,
  to,
  timer,
  key,
  due,
  at,
  cancelled,
  handlings,
}: TracedMessage): string[] {
  const isOpen = handlings.length === 0 && sentAs !== "reply";
  return [
    key !== undefined && `key ${key}`,
    sentAs === "reply" && "reply",
    sentAs === "timeout" && "saga timeout",
    sentAs === "timer" && ["timer", timer].filter(Boolean).join(" "),
    isOpen && to !== undefined && `to ${to}`,
    due !== undefined && `due after ${describeSpan(Math.max(0, due.getTime() - at.getTime()))}`,
    isOpen && (cancelled ? "cancelled" : "no outcome recorded"),
  ].filter((part) => typeof part === "string");
}
