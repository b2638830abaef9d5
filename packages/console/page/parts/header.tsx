import type { VNode } from "preact";
import { link } from "../route.js";
import { useSession } from "../session.js";
import { figure } from "../words.js";
import { Badge, Icon } from "./basics.js";
import { ThemeSwitch } from "./theme-switch.js";

export function Header({
  section,
  isLost,
}: {
  readonly section: string | undefined;
  readonly isLost: boolean;
}): VNode {
  const { endpoints, outbox, broker, readOnly } = useSession().state;
  const tab = (name: string | undefined, label: string, count: number = 0): VNode => (
    <a href={link(name ? [name] : [])} aria-current={name === section ? "page" : undefined}>
      {label} {count > 0 && <Badge tone="bad">{figure(count)}</Badge>}
    </a>
  );
  const [tone, condition] = isLost
    ? ["plain", "unknown"]
    : broker.problem
      ? ["bad", "down"]
      : ["good", "connected"];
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
        {outbox && tab("held", "Held keys")}
        {outbox && tab("outbox", "Outbox", outbox.setAside)}
        {outbox && tab("sagas", "Sagas")}
        {tab("activity", "Activity")}
      </nav>
      <div class="actions">
        {readOnly && <Badge tone="warn">Read-only</Badge>}
        <span class={`link-state ${tone}`}>
          {broker.title} <span class="muted">{condition}</span>
        </span>
        <ThemeSwitch />
      </div>
    </header>
  );
}
