import { BY_INDEX } from "../../migrations/003/fragments.js";

/** A queue swings between empty and huge, so no plan may depend on its size. */
export const FIXED_PLANS: string = `${BY_INDEX} set enable_hashjoin = off set enable_mergejoin = off`;

/** Makes the commit wait for the disk, on a server that by default does not. */
export const BE_DURABLE = `if current_setting('synchronous_commit') = 'off' then
    perform set_config('synchronous_commit', 'on', true);
  end if`;

/** A key's lane: never 0, and small enough for JavaScript. Two keys with one lane only share their order. */
export function laneOf(isOrdered: string, key: string): string {
  return `case when ${isOrdered} and ${key} <> '' then hashtextextended(${key}, 0) & 4503599627370495 | 1 else 0 end`;
}

/** The most that a queue can hold now: its last count, and every id that any queue has drawn since. */
export function mostIn(schema: string, queue: string): string {
  return `(${queue}.depth + (select last_value from ${schema}.queue_messages_id_seq) - ${queue}.counted_id)`;
}

/** The queues that a published message goes to. */
export function subscribersTo(schema: string, type: string): string {
  return `(select q.* from ${schema}.queue_subscriptions s join ${schema}.queues q on q.id = s.queue where s.type = ${type})`;
}

/** The queue that any other message goes to. `route` is `reply`, or any other word for an endpoint. */
export function endpointNamed(schema: string, route: string, name: string): string {
  return `(
    select q.* from ${schema}.queues q where q.name = ${name}
      and case ${route} when 'reply' then q.expires_at > statement_timestamp() else q.expires_at is null end
  )`;
}

/** A row of `queue_messages` as the JSON of a `StoredRow`. Joining text is far cheaper than building JSON. */
export const ROW_JSON =
  "concat('[', id, ',', lane, ',', deliveries, ',', envelope, ',\"', encode(body, 'hex'), '\",', coalesce(dead_letter, 'null'), ']')";
