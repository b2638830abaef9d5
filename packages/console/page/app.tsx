import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { State } from "../src/api.js";
import { useActing } from "./acting.js";
import { Alarms } from "./parts/alarms.js";
import { Empty, Loading } from "./parts/basics.js";
import { Confirm } from "./parts/confirm.js";
import { Header } from "./parts/header.js";
import { JobTray } from "./parts/jobs.js";
import { OneDatabase } from "./parts/one-database.js";
import { link, type Route, useRoute } from "./route.js";
import { Activity } from "./screens/activity.js";
import { FailuresScreen, FirstFailures } from "./screens/failures.js";
import { HeldKeys } from "./screens/held-keys.js";
import { MessageScreen } from "./screens/message.js";
import { Outbox } from "./screens/outbox.js";
import { Overview } from "./screens/overview.js";
import { SagaScreen } from "./screens/saga.js";
import { Sagas } from "./screens/sagas.js";
import { Timers } from "./screens/timers.js";
import { TraceScreen } from "./screens/trace.js";
import { useAnswer } from "./server.js";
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
  const { own, asking, isStarting, act, answered, dismiss } = useActing(state?.jobs ?? [], reload);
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
      value={{ state: { ...state, now }, progress, isBusy: isStarting || error !== undefined, act, dismiss }}
    >
      <button class="skip" onClick={() => main.current?.focus()}>
        Skip to the content
      </button>
      {/* It comes early, so that Cancel is a few keys away. */}
      <JobTray own={own} />
      <Header section={route.path[0]} isLost={error !== undefined} />
      <main ref={main} tabIndex={-1} class={error && "lost"}>
        <Alarms lost={error} heardAt={state.now} />
        <OneDatabase section={route.path[0]} />
        <Screen key={place} route={route} />
      </main>
      {asking?.question && <Confirm intent={asking} question={asking.question} answered={answered} />}
    </SessionContext.Provider>
  );
}

function Screen({ route }: { readonly route: Route }): VNode {
  const { path, query } = route;
  const [section, name, item] = path;
  switch (section) {
    case undefined:
      return <Overview />;
    case "failures":
      if (name === undefined) return <FirstFailures />;
      if (item === undefined) return <FailuresScreen endpoint={name} query={query} />;
      return <MessageScreen endpoint={name} messageRef={item} query={query} />;
    case "held":
      return <HeldKeys route={route} />;
    case "outbox":
      return <Outbox route={route} />;
    case "sagas":
      return name === undefined || item === undefined ? (
        <Sagas route={route} />
      ) : (
        <SagaScreen saga={name} sagaKey={item} />
      );
    case "timers":
      return <Timers route={route} />;
    case "trace":
      return <TraceScreen route={route} />;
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
