import type { AuditInspector, Handling, TracedMessage } from "@ackord/core";
import { describeSending, describeSpan, describeStep } from "@ackord/core/internal";
import type { Flow, FlowHandling, FlowMessage, TraceView } from "./trace-api.js";

const GOES_ON: ReadonlySet<Handling["outcome"]> = new Set(["retried", "deferred", "replayed"]);

export async function traceView(audit: AuditInspector, id: string): Promise<TraceView> {
  let trace = await audit.trace(id);
  // A pasted id often has a space at one end.
  if (trace.messages.length === 0 && id !== id.trim()) trace = await audit.trace(id.trim() || id);
  const { messages, gaps, truncated } = trace;
  return { id, flows: messages.map(toFlow), gaps: gaps.map(({ message }) => message), truncated };
}

function toFlow(root: TracedMessage): Flow {
  const from = root.at.getTime();
  const flow = { from, to: from, messages: 0, parked: 0, open: 0 };
  const when = (time: Date | undefined): Pick<FlowMessage, "at" | "offset"> => {
    const at = time?.getTime();
    flow.to = Math.max(flow.to, at ?? from);
    return { at, offset: at === undefined ? "" : `${at < from ? "" : "+"}${describeSpan(at - from)}` };
  };
  const toHandling = ({ endpoint, outcome, steps, sent, unlisted }: Handling): FlowHandling => ({
    endpoint,
    isParked: outcome === "parked",
    steps: steps.map((step) => ({
      ...when(step.at),
      outcome: step.outcome,
      duration: step.duration ?? 0,
      details: describeStep(step),
      error: step.error,
      instance: step.outcome === "handled" ? step.saga?.key : undefined,
    })),
    sent: sent.map(toMessage),
    unlisted,
  });
  const toMessage = (message: TracedMessage): FlowMessage => {
    const { id, type, at, handlings, cancelled, sentAs } = message;
    const isAwaited = handlings.length === 0 && !cancelled && sentAs !== "reply";
    flow.messages++;
    if (handlings.some(({ outcome }) => outcome === "parked")) flow.parked++;
    else if (isAwaited || handlings.some(({ outcome }) => GOES_ON.has(outcome))) flow.open++;
    return { ...when(at), id, type, details: describeSending(message), handlings: handlings.map(toHandling) };
  };
  const top = toMessage(root);
  return { ...flow, root: top };
}
