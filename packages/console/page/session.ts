import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action, Job, State } from "../src/api.js";

/** What every screen knows, and may do. */
export interface Session {
  readonly state: State;
  /** Changes whenever an action has moved or ended, so that a screen knows to ask again. */
  readonly progress: string;
  /** Starts an action, and shows its progress and its result. Gives `undefined` if it was refused. */
  readonly act: (action: Action) => Promise<Job | undefined>;
  /** Hides that result. */
  readonly dismiss: () => void;
}

export const SessionContext = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}

export function isActive({ state }: Job): boolean {
  return state === "running" || state === "cancelling";
}

/** Whether an action may start on this endpoint, or with `undefined`, on the outbox. */
export function useCanAct(endpoint: string | undefined): boolean {
  const { jobs, broker } = useSession().state;
  const isDown = endpoint !== undefined && broker.problem !== undefined;
  return !isDown && !jobs.some((job) => isActive(job) && job.endpoint === endpoint);
}
