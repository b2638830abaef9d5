import { runAs } from "../../tools/postgres/postgres-server.js";

/** Counts the messages in the PostgreSQL transport's queues, but for replies, which wait an hour for a caller that was killed. */
export async function postgresBacklog(url: string): Promise<number> {
  const count = `select count(*) from ackord.queue_messages
    where queue in (select id from ackord.queues where expires_at is null)`;
  return Number((await runAs(url, count))[0]?.["count"]);
}
