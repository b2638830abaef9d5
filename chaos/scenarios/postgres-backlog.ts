import { runAs } from "../../tools/postgres/postgres-server.js";

/** Counts the messages in all of the PostgreSQL transport's queues. */
export async function postgresBacklog(url: string): Promise<number> {
  return Number((await runAs(url, "select count(*) from ackord.queue_messages"))[0]?.["count"]);
}
