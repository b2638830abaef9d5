import type { FinalSettlement, Settlement } from "../seam/receiver.js";

export const COMPLETE: FinalSettlement = { kind: "complete" };

export const RELEASE: Settlement = { kind: "release" };

export const RELEASE_UNSTARTED: Settlement = { kind: "release", unstarted: true };
