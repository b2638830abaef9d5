import { useCallback, useEffect, useRef, useState } from "preact/hooks";

export type Params = Readonly<Record<string, string | number | boolean | undefined>>;

/** The console has refused or failed. With `status` 0, it did not answer. */
export class ServerError extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** The latest answer to a question that is asked again and again. */
export interface Answer<Data, Asked> {
  /** It stays while the next is awaited, and when that fails. */
  readonly data: Data | undefined;
  /** What `data` answers, which may not be what is being asked now. */
  readonly asked: Asked | undefined;
  readonly error: ServerError | undefined;
  /** When `data` came, if it may no longer be true: the next answer has failed, or is late. */
  readonly staleSince: number | undefined;
  readonly reload: () => void;
}

interface Question<Data, Asked> {
  readonly path: string;
  /** Called for each request. */
  readonly params: () => Asked;
  /** Asks again when one of these changes. */
  readonly keys: readonly unknown[];
  /** How long to wait before asking again. By default it does not. */
  readonly every?: (data: Data | undefined) => number;
  readonly timeout?: number;
}

/** Opening a message may take a reading of a whole queue. */
const TIMEOUT = 300_000;
const LATE_AFTER = 3_000;

export const token = new URLSearchParams(location.search).get("token") ?? "";

export function toQuery(params: Params): string {
  const given = Object.entries(params).filter(([, value]) => value !== undefined && value !== "");
  return given.length === 0
    ? ""
    : `?${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

export function post<Data>(path: string, body: unknown): Promise<Data> {
  return request(path, { method: "POST", body: JSON.stringify(body), signal: AbortSignal.timeout(TIMEOUT) });
}

export function useAnswer<Data, Asked extends Params = Params>(
  question: Question<Data, Asked>,
): Answer<Data, Asked> {
  const [answer, setAnswer] = useState<{ data?: Data; asked?: Asked; error?: ServerError; at?: number }>({});
  const awaitedSince = useRef<number | undefined>(undefined);
  const [round, setRound] = useState(0);
  const latest = useRef(question);
  latest.current = question;

  useEffect(() => {
    const unwanted = new AbortController();
    let timer: number | undefined;
    const ask = async (): Promise<void> => {
      const { path, params, timeout = TIMEOUT } = latest.current;
      const asked = params();
      awaitedSince.current ??= Date.now();
      const outcome = await request<Data>(path + toQuery(asked), {
        // A browser has few connections, and requests that hang would take them all.
        signal: AbortSignal.any([unwanted.signal, AbortSignal.timeout(timeout)]),
      }).then(
        (data) => ({ data, asked, error: undefined, at: Date.now() }),
        (error: ServerError) => ({ error }),
      );
      if (unwanted.signal.aborted) return;
      awaitedSince.current = undefined;
      setAnswer((earlier) => ({ ...earlier, ...outcome }));
      const pause = latest.current.every?.("data" in outcome ? outcome.data : undefined);
      if (pause !== undefined) timer = setTimeout(() => void ask(), pause);
    };
    void ask();
    return () => {
      unwanted.abort();
      clearTimeout(timer);
    };
  }, [round, ...question.keys]);

  const reload = useCallback(() => setRound((count) => count + 1), []);
  const { data, asked, error, at } = answer;
  // The page is drawn again at each answer about the console's state, so this needs no timer.
  const isLate = Date.now() - (awaitedSince.current ?? Infinity) > LATE_AFTER;
  return { data, asked, error, staleSince: error || isLate ? at : undefined, reload };
}

async function request<Data>(path: string, init: RequestInit): Promise<Data> {
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  const [response, body] = await fetch(`api/${path}`, { ...init, headers })
    .then(async (answer) => [answer, (await answer.json()) as Data & { error: string }] as const)
    .catch(() => Promise.reject(new ServerError(0, "The console did not answer")));
  if (!response.ok) throw new ServerError(response.status, body.error);
  return body;
}
