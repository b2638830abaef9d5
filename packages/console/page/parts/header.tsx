import type { VNode } from "preact";
import type { BrokerState } from "../../src/api.js";
import { link } from "../route.js";
import { useSession } from "../session.js";
import { figure } from "../words.js";
import { Badge, Icon, type Tone } from "./basics.js";
import { ThemeSwitch } from "./theme-switch.js";

export function Header({
  section,
  isLost,
}: {
  readonly section: string | undefined;
  readonly isLost: boolean;
}): VNode {
  const { endpoints, database, broker, readOnly } = useSession().state;
  const { heldKeys, setAside, overdueTimers = 0, overdueSchedules = [] } = database?.counts ?? {};
  const tab = (name: string | undefined, label: string, count: number = 0): VNode => (
    <a href={link(name ? [name] : [])} aria-current={name === section ? "page" : undefined}>
      {label} {count > 0 && <Badge tone="bad">{figure(count)}</Badge>}
    </a>
  );
  const [tone, condition] = isLost ? ["plain", "unknown"] : linkOf(broker);
  return (
    <header class="top">
      <a class="brand" href={link([])}>
        <Icon name="good" /> Ackord
      </a>
      <nav aria-label="Screens">
        {tab(undefined, "Overview")}
        {tab(
          "failures",
          "Failures",
          endpoints.reduce((sum, { parked = 0 }) => sum + parked, 0),
        )}
        {database && tab("held", "Held keys", heldKeys)}
        {database && tab("outbox", "Outbox", setAside)}
        {database && tab("sagas", "Sagas")}
        {database && tab("timers", "Timers", overdueTimers + overdueSchedules.length)}
        {database && tab("trace", "Trace")}
        {tab("activity", "Activity")}
      </nav>
      <div class="actions">
        {readOnly && <Badge tone="warn">Read-only</Badge>}
        <span class={`link-state ${tone}`}>
          <span class="title">{broker.title}</span> <span class="muted">{condition}</span>
        </span>
        <ThemeSwitch />
      </div>
    </header>
  );
}

function linkOf({ problem, sendingProblem, isLate }: BrokerState): readonly [Tone, string] {
  if (problem) return ["bad", "down"];
  if (sendingProblem) return ["bad", "blocked"];
  return isLate ? ["warn", "slow"] : ["good", "connected"];
}
