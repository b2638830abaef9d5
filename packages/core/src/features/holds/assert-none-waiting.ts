import { ConfigurationError } from "../../base/errors.js";
import type { StoreLink } from "../transactions/store-link.js";

/** For an endpoint that keeps no holds. Nothing would run what an earlier deploy left waiting, and new messages would pass it. */
export async function assertNoneWaiting(link: StoreLink, endpoint: string): Promise<void> {
  const { waiting } = await link.call(() => link.driver.holds.survey(endpoint, 0));
  if (waiting === 0) return;
  throw new ConfigurationError(
    `Endpoint "${endpoint}" has messages that wait in the store (${waiting}), and runs them only if it is both ordered and transactional. Keep those options until "ackord held list" is empty`,
  );
}
