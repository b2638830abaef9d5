import type { Clock } from "../base/clock.js";
import type { Wrappings } from "../features/bodies/wrappings.js";
import { encryptDraft, hideSendId } from "../features/encryption/encryption.js";
import { writeFormat } from "../features/formats/formats.js";
import { lateReplies } from "../features/requests/responder.js";
import { tracedSends } from "../features/telemetry/plug-in.js";
import type { Telemetry } from "../features/telemetry/telemetry.js";
import { rulesBesideTimers } from "../features/transactions/timer-options.js";
import type { SendExtension } from "../send/publisher.js";

/** What the features add to a bus's sends. Stages run in this order, so a body is encrypted before it is stored. */
export function sendExtensions(
  clock: Clock,
  wrappings: Wrappings,
  telemetry: Telemetry | undefined,
): SendExtension[] {
  return [
    { rules: rulesBesideTimers },
    lateReplies(clock),
    ...(telemetry ? [tracedSends(telemetry)] : []),
    { stage: (draft) => hideSendId(draft, wrappings.ring) },
    { stage: (draft) => writeFormat(draft, clock) },
    { stage: (draft) => encryptDraft(draft, wrappings.ring) },
    wrappings.bodies.sending,
  ];
}
