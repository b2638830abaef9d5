import type { Hold, HoldDriver, HoldId } from "@ackord/core/adapter";

/** Gives a run held keys of its own, by putting its name before each endpoint's. */
export function isolateHolds(holds: HoldDriver, run: string): HoldDriver {
  const inward = ({ endpoint, key }: HoldId): HoldId => ({ endpoint: run + endpoint, key });
  const outward = (hold: Hold): Hold => ({ ...hold, endpoint: hold.endpoint.slice(run.length) });
  return {
    async read(id, message) {
      const view = await holds.read(inward(id), message && { ...message, inboxKey: run + message.inboxKey });
      return { ...view, hold: view.hold && outward(view.hold) };
    },
    fetch: (id, ...rest) => holds.fetch(inward(id), ...rest),
    write: (id, ...rest) => holds.write(inward(id), ...rest),
    survey: (endpoint, limit) => holds.survey(run + endpoint, limit),
    // A bus lists only the keys of its own endpoints.
    list: async ({ endpoint = "", ...query }, after, limit) =>
      (await holds.list({ ...query, endpoint: run + endpoint }, after && inward(after), limit)).map(outward),
  };
}
