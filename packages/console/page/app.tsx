import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Action, Job, State } from "../src/api.js";
import { Alarms } from "./parts/alarms.js";
import { Empty, Loading } from "./parts/basics.js";
import { Header } from "./parts/header.js";
import { JobTray } from "./parts/jobs.js";
import { link, type Route, useRoute } from "./route.js";
import { Activity } from "./screens/activity.js";
import { FailuresScreen, FirstFailures } from "./screens/failures.js";
import { HeldKeys } from "./screens/held-keys.js";
import { MessageScreen } from "./screens/message.js";
import { Outbox } from "./screens/outbox.js";
import { Overview } from "./screens/overview.js";
import { SagaScreen, Sagas } from "./screens/sagas.js";
import { post, type ServerError, useAnswer } from "./server.js";
import { isActive, SessionContext } from "./session.js";

export function App(): VNode {
  const route = useRoute();
  const {
    data: state,
    error,
    reload,
  } = useAnswer<State>({
    path: "state",
    params: () => ({}),
    keys: [],
    every: (latest) => (latest?.jobs.some(isActive) ? 250 : 1_500),
    timeout: 10_000,
  });
  /** What became of the last action that was asked for on this page. */
  const [own, setOwn] = useState<Job | ServerError>();
  const main = useRef<HTMLElement>(null);
  const place = route.path.join("/");
  const firstPlace = useRef<string | undefined>(place);

  useEffect(() => {
    document.title = [...route.path.slice(0, 2).toReversed(), "Ackord console"].join(" · ");
    if (place === firstPlace.current) return;
    firstPlace.current = undefined;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [place]);

  async function act(action: Action): Promise<Job | undefined> {
    const outcome = await post<Job>("actions", action).catch((refusal: ServerError) => refusal);
    setOwn(outcome);
    reload();
    return outcome instanceof Error ? undefined : outcome;
  }

  if (!state) {
    return (
      <main>
        {error ? (
          <Empty tone="bad" title="The console cannot be reached" text={error.message} />
        ) : (
          <Loading />
        )}
      </main>
    );
  }
  // What is shown must go on ageing while the console is silent.
  const now = error ? Math.max(state.now, Date.now()) : state.now;
  const progress = state.jobs.map(({ id, done, state: stage }) => `${id}${stage}${done}`).join();
  return (
    <SessionContext.Provider
      value={{ state: { ...state, now }, progress, act, dismiss: () => setOwn(undefined) }}
    >
      <button class="skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      <Header section={route.path[0]} isLost={error !== undefined} />
      <main ref={main} tabIndex={-1}>
        <Alarms lost={error} heardAt={state.now} />
        <Screen key={place} route={route} />
      </main>
      <JobTray own={own} />
    </SessionContext.Provider>
  );
}

function Screen({ route: { path, query } }: { readonly route: Route }): VNode {
  const [section, name, item] = path;
  switch (section) {
    case undefined:
      return <Overview />;
    case "failures":
      if (name === undefined) return <FirstFailures />;
      if (item === undefined) return <FailuresScreen endpoint={name} query={query} />;
      return <MessageScreen endpoint={name} messageRef={item} query={query} />;
    case "held":
      return <HeldKeys />;
    case "outbox":
      return <Outbox />;
    case "sagas":
      return name === undefined || item === undefined ? (
        <Sagas query={query} />
      ) : (
        <SagaScreen saga={name} sagaKey={item} />
      );
    case "activity":
      return <Activity />;
    default:
      return (
        <Empty title="There is nothing at this address">
          <a href={link([])}>Go to the overview</a>
        </Empty>
      );
  }
}
