import type { VNode } from "preact";
import type { Job } from "../../src/api.js";
import { Card, Empty, Icon, Time } from "../parts/basics.js";
import { resultOf } from "../parts/jobs.js";
import { link } from "../route.js";
import { useSession } from "../session.js";
import { sentence, visible } from "../words.js";

/** By the first word of an action on the database. */
const SCREENS: Readonly<Record<string, readonly [section: string, label: string]>> = {
  outbox: ["outbox", "Outbox"],
  held: ["held", "Held keys"],
  saga: ["sagas", "Sagas"],
  timer: ["timers", "Timers"],
  schedule: ["timers", "Schedules"],
};

export function Activity(): VNode {
  const { jobs } = useSession().state;
  return (
    <>
      <div class="heading">
        <h1>Activity</h1>
      </div>
      {jobs.length === 0 ? (
        <Empty title="No actions yet" text="What anyone changes in this console is listed here, and logged" />
      ) : (
        <Card title="Actions" note="since the console started">
          <ul class="activity">
            {jobs.map((job) => {
              const { tone, title, text } = resultOf(job);
              return (
                <li key={job.id} class={tone}>
                  <Icon name={tone} />
                  <p>
                    <strong>{title}</strong> <bdi class="subject">{visible(job.subject)}</bdi>{" "}
                    {text && <small>{sentence(text)}</small>}
                  </p>
                  <Place job={job} />
                  <Time at={job.startedAt} />
                </li>
              );
            })}
          </ul>
        </Card>
      )}
    </>
  );
}

function Place({ job: { action, endpoint = "" } }: { readonly job: Job }): VNode {
  const [section, label] = SCREENS[action.replace(/-.*/, "")] ?? [];
  return <a href={link(section ? [section] : ["failures", endpoint])}>{label ?? endpoint}</a>;
}
