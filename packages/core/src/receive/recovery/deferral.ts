import { sleep } from "../../base/wait.js";
import { retryCopy } from "../../message/copies.js";
import { countHeader, HEADER } from "../../message/wire-headers.js";
import type { OutgoingMessage } from "../../seam/messages.js";
import type { EndpointServices } from "../endpoint-services.js";
import type { EndpointJob } from "../extension.js";
import type { Progress } from "../job.js";
import type { Outcome } from "../outcomes.js";
import type { DeferralError } from "./attempt-errors.js";

/** A person is told each time that a handler has deferred one message this often. */
const ENDLESS_AFTER = 100;

/** For a job that has waited in place, where no copy's header keeps the count. */
const counts = new WeakMap<EndpointJob, number>();

/** Counts and reports a deferral that the handler asked for. Call it before {@link deferredCopy}. */
export function noteDeferral({ reporter }: EndpointServices, job: EndpointJob, error: DeferralError): void {
  if (!error.isFromHandler) return;
  const { about } = job;
  const count = countOf(job) + 1;
  counts.set(job, count);
  reporter.emit("deferred", { ...about, delay: error.delay, count });
  if (count % ENDLESS_AFTER > 0) return;
  const what = `Endpoint "${about.endpoint}" has deferred message ${about.id} ${count} times`;
  reporter.critical("endless-deferral", about.endpoint, what);
}

/** Like a retry copy, with the message as far on as it was before this attempt. */
export function deferredCopy(job: EndpointJob, progress: Progress, error: DeferralError): OutgoingMessage {
  const copy = retryCopy(job.label, progress.attempt - 1, error.delay, progress.deferrals);
  const headers = { ...copy.headers, ...error.headers };
  if (countOf(job) > 0) headers[HEADER.deferred] = String(countOf(job));
  // The header marks a message that has failed.
  if (progress.attempt === 1) delete headers[HEADER.attempts];
  return { ...copy, headers };
}

/** The job keeps its delivery, and takes no slot. */
export function holdFor({ clock }: EndpointServices, delay: number): Outcome {
  return { kind: "postpone", wait: (signal) => sleep(clock, delay, signal) };
}

function countOf(job: EndpointJob): number {
  return counts.get(job) ?? countHeader(job.label.message, HEADER.deferred);
}
