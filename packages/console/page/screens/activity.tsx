import type { VNode } from "preact";
import { Card, Empty, Icon, Time } from "../parts/basics.js";
import { resultOf } from "../parts/jobs.js";
import { link } from "../route.js";
import { useSession } from "../session.js";
import { sentence } from "../words.js";

export function Activity(): VNode {
  const { jobs } = useSession().state;
  return (
    <>
      <div class="heading">
        <h1>Activity</h1>
      </div>
      {jobs.length === 0 ? (
        <Empty
          title="No actions yet"
          text="What anyone replays or discards in this console is listed here, and logged"
        />
      ) : (
        <Card title="Actions" note="since the console started">
          <ul class="activity">
            {jobs.map((job) => {
              const { tone, title, text } = resultOf(job);
              return (
                <li key={job.id} class={tone}>
                  <Icon name={tone} />
                  <p>
                    <strong>{title}</strong> {text && <small>{sentence(text)}</small>}
                  </p>
                  <a href={link(job.endpoint ? ["failures", job.endpoint] : ["outbox"])}>
                    {job.endpoint ?? "Outbox"}
                  </a>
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
