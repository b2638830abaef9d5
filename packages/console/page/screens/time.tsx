import type { VNode } from "preact";
import type { TimeState } from "../../src/api.js";
import { Card, Facts } from "../parts/basics.js";
import { figure, span, visible } from "../words.js";

export function TimeCard({ time, isStale }: { readonly time: TimeState; readonly isStale: boolean }): VNode {
  const { overdueTimers, lateness, schedules } = time;
  const late = schedules.filter(({ overdue }) => overdue).map(({ name }) => visible(name));
  const count = (value: number): VNode => (
    <span class={value ? "figure bad" : "figure muted"}>{figure(value)}</span>
  );
  return (
    <Card title="Timers and schedules" note={late.length > 0 ? `not firing: ${late.join(", ")}` : undefined}>
      <div class={isStale ? "figures stale" : "figures"}>
        <Facts
          facts={[
            ["Overdue timers", count(overdueTimers)],
            [
              "Late by",
              <span class={overdueTimers ? "figure" : "figure muted"}>
                {overdueTimers ? span(lateness) : "–"}
              </span>,
            ],
            ["Overdue schedules", count(late.length)],
          ]}
        />
      </div>
    </Card>
  );
}
