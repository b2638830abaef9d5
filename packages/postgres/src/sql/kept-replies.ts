import { digestOf } from "./begin-transaction.js";
import { bytes, hex, type Session, toBuffer } from "./session.js";

/** A statement with no parameter, so that it can travel with the COMMIT. */
export function keepReply({ schema }: Session, key: string, reply: Buffer): string {
  return `update ${schema}.inbox set reply = ${bytes(reply)} where key = '${digestOf(key)}'`;
}

export async function findReply(session: Session, key: string): Promise<Buffer | undefined> {
  const text = `select ${hex("reply")} as reply from ${session.schema}.inbox where key = $1::text::uuid and reply is not null`;
  const [row] = await session.query(text, digestOf(key));
  return row && toBuffer(row["reply"]);
}
