import type { FinalSettlement, Settlement } from "../seam/receiver.js";

export const COMPLETE: FinalSettlement = { kind: "complete" };

/** Removes a message that has had no effect. It is not remembered, so the same message can be sent again. */
export const DROP: FinalSettlement = { kind: "complete" };

export const RELEASE: Settlement = { kind: "release" };

export const RELEASE_UNSTARTED: Settlement = { kind: "release", unstarted: true };
