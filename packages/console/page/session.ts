import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action, Job, State } from "../src/api.js";

/** What is asked before an action. */
export interface Question {
  /** Such as "Discard 3 messages". It is both the question and the button that says yes. */
  readonly verb: string;
  /** What is acted on. */
  readonly subject: string;
  readonly consequence: string;
  readonly isDangerous?: boolean;
}

/** What was on the screen when a button was pressed. It does not follow the screen afterwards. */
export interface Intent {
  readonly action: Action;
  readonly question?: Question | undefined;
  readonly started?: ((job: Job) => void) | undefined;
}

/** What every screen knows, and may do. */
export interface Session {
  readonly state: State;
  /** Changes whenever an action has moved or ended, so that a screen knows to ask again. */
  readonly progress: string;
  /** While an action of this page's is starting, or the console is silent, no action may start. */
  readonly isBusy: boolean;
  /** Asks the intent's question, starts its action, and shows its progress and its result. */
  readonly act: (intent: Intent) => void;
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

/** Whether an action may start on this endpoint's parked messages, or with `undefined`, on the database. */
export function useCanAct(endpoint: string | undefined): boolean {
  const { state, isBusy } = useSession();
  const { jobs, broker, database } = state;
  const isDown = endpoint === undefined ? database?.problem : broker.problem;
  return !isBusy && !isDown && !jobs.some((job) => isActive(job) && job.endpoint === endpoint);
}
