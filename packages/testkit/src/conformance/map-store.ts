import type { CompletionStore } from "@ackord/core";

/** A completion store for buses in one process to share. */
export function mapStore(): CompletionStore {
  const outcomes = new Map<string, string>();
  return { get: async (key) => outcomes.get(key), set: async (key, outcome) => outcomes.set(key, outcome) };
}
