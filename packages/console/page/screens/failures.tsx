import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { Failures, Search } from "../../src/api.js";
import { Answered } from "../parts/answered.js";
import { Badge, Empty, Loading, Notice, Time } from "../parts/basics.js";
import { link, type Route } from "../route.js";
import { post, useAnswer } from "../server.js";
import { useCanAct, useSession } from "../session.js";
import { counted, figure } from "../words.js";
import { FailureLists } from "./failure-lists.js";
import { NoEndpoints } from "./overview.js";
import { PERIODS, SearchBar } from "./search-bar.js";

/** What the screen asks the server. */
export type Asked = Pick<Search, "text" | "group" | "since"> & {
  endpoint: string;
  offset: number;
  groups: number;
};

const FIRST_GROUPS = 6;
/** Counts that stay the same do not prove that the messages have. */
const STALE_AFTER = 300_000;

/** Leads to the endpoint with the most failures. */
export function FirstFailures(): VNode {
  const [worst] = useSession().state.endpoints.toSorted((a, b) => (b.parked ?? 0) - (a.parked ?? 0));
  useEffect(() => worst && location.replace(link(["failures", worst.name])), [worst?.name]);
  return worst ? <Loading /> : <NoEndpoints />;
}

export function FailuresScreen({
  endpoint,
  query,
}: {
  readonly endpoint: string;
  readonly query: Route["query"];
}): VNode {
  const { state, progress } = useSession();
  const canAct = useCanAct(endpoint);
  const period = PERIODS.get(query.since ?? "")?.length;
  const answer = useAnswer<Failures, Asked>({
    path: "failures",
    params: () => ({
      endpoint,
      text: query.text,
      group: query.group,
      since: period && state.now - period,
      offset: Math.max(0, Math.trunc(Number(query.offset))) || 0,
      groups: query.groups === "all" ? 1_000 : FIRST_GROUPS,
    }),
    keys: [JSON.stringify(query), progress],
    every: (latest) => (latest?.reading === undefined ? 2_000 : 250),
  });
  const { data, asked, reload } = answer;
  const isReading = data?.reading !== undefined;
  // If this is lost, the next answer says why.
  const read = (): void => void post("read", { endpoint }).then(reload, reload);
  // Coming to the screen is asking to look, if that is cheap. After that, only the button reads the queue.
  useEffect(() => {
    if (data && !isReading && canAct && data.isQuickToRead && whyStale(data, state.now)) read();
  }, [data === undefined]);
  const readAgain = (
    <button disabled={isReading || !canAct} onClick={read}>
      Read again
    </button>
  );

  return (
    <>
      <div class="heading">
        <h1>Failures</h1>
        <span class="muted" role={isReading ? "status" : undefined}>
          {isReading && <span class="spinner" />}
          {isReading && `Reading the error queue: ${figure(data.reading)} so far`}
          {!isReading && data?.readAt !== undefined && (
            <>
              Read <Time at={data.readAt} />
            </>
          )}
        </span>
        {data && readAgain}
      </div>
      <nav class="chips" aria-label="Endpoints">
        {state.endpoints.map(({ name, parked }) => (
          <a key={name} href={link(["failures", name])} aria-current={name === endpoint ? "page" : undefined}>
            {name} {parked ? <Badge tone="bad">{figure(parked)}</Badge> : null}
          </a>
        ))}
      </nav>
      <Answered subject="the error queue" answer={answer}>
        {(failures) => (
          <>
            {failures.readAt !== undefined && !isReading && (
              <Staleness failures={failures} button={readAgain} />
            )}
            {failures.total === 0 ? (
              <NoFailures endpoint={endpoint} failures={failures} />
            ) : (
              <>
                <SearchBar endpoint={endpoint} query={query} />
                {asked && <FailureLists failures={failures} asked={asked} query={query} />}
              </>
            )}
          </>
        )}
      </Answered>
    </>
  );
}

function whyStale({ problem, drift, readAt }: Failures, now: number): string | undefined {
  if (problem) return `Reading it again failed: ${problem}`;
  if (drift > 0)
    return `${counted(drift, "new message")} ${drift === 1 ? "has" : "have"} been parked since it was read`;
  if (drift < 0)
    return `${counted(-drift)} ${drift === -1 ? "has" : "have"} left the queue since it was read`;
  return now - (readAt ?? now) > STALE_AFTER ? "It was read more than five minutes ago" : undefined;
}

function Staleness({
  failures,
  button,
}: {
  readonly failures: Failures;
  readonly button: VNode;
}): VNode | null {
  const { isPartial, total } = failures;
  const reason = whyStale(failures, useSession().state.now);
  return (
    <>
      {reason && (
        <Notice tone="warn" title="This list is stale" text={reason}>
          {button}
        </Notice>
      )}
      {isPartial && (
        <Notice title="The queue is too long to list" text={`These are its first ${counted(total)}`} />
      )}
    </>
  );
}

function NoFailures({
  endpoint,
  failures,
}: {
  readonly endpoint: string;
  readonly failures: Failures;
}): VNode | null {
  const { readAt, reading, problem, drift } = failures;
  if (reading !== undefined) return <Loading text="Reading the error queue…" />;
  if (readAt === undefined) return <Empty tone="bad" title="Cannot read the error queue" text={problem} />;
  if (drift > 0) return null;
  return <Empty tone="good" title="No failures" text={`Nothing is parked for ${endpoint}`} />;
}
