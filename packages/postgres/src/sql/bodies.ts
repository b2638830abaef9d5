import { countChanged, hex, interval, type Session } from "./session.js";

/** A part comes as hex, which takes several times its size on both sides. */
const PART_BYTES = 4 * 2 ** 20;

/** The message leaves on this answer, so the commit is durable whatever the database's default. */
export function putBody(session: Session, key: string, body: Buffer): Promise<void> {
  const text = `insert into ${session.schema}.bodies (key, stored_at, body)
    select $1::text::uuid, ${session.now()}, decode($2::text, 'base64')
    where current_setting('synchronous_commit') <> 'off' or set_config('synchronous_commit', 'on', true) = 'on'
    on conflict (key) do nothing`;
  return session.run(text, key, body.toString("base64"));
}

/** Reads at most `most` bytes. */
export async function getBody(
  session: Session,
  key: string,
  most: number,
  signal: AbortSignal,
): Promise<Buffer | undefined> {
  const part = hex("substring(body from $2::text::integer for $3::text::integer)");
  // The sign tells the end of a body from no body.
  const text = `select '=' || ${part} from ${session.schema}.bodies where key = $1::text::uuid`;
  const body = Buffer.allocUnsafe(most);
  for (let read = 0; ;) {
    signal.throwIfAborted();
    const wanted = Math.min(PART_BYTES, most - read);
    const answer = await session.text(text, key, String(read + 1), String(wanted));
    if (answer === "") return undefined;
    const got = body.write(answer.slice(1), read, "hex");
    read += got;
    if (got < wanted || read === most) return body.subarray(0, read);
  }
}

export function deleteOldBodies(session: Session, age: number, limit: number): Promise<number> {
  const { schema, now } = session;
  const old = `select key from ${schema}.bodies where stored_at < ${now()} - ${interval(age)} limit ${limit}`;
  return countChanged(session, `delete from ${schema}.bodies where key in (${old})`);
}
