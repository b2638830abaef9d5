import type { LimitTerms, PermitAnswer, PermitRequest } from "@ackord/core/adapter";
import { sqlStateOf } from "../faults.js";
import type { Session } from "./session.js";

const SERIALIZATION_FAILURE = "40001";
const MAX_TRIES = 20;

export async function exchangePermits(
  session: Session,
  { max, per, lease, grain }: LimitTerms,
  requests: readonly PermitRequest[],
): Promise<PermitAnswer[]> {
  for (let tries = 1; ; tries++) {
    try {
      const rows = await session.query(
        `select * from ${session.schema}.exchange_permits($1::text::jsonb, $2::text::bigint, $3::text::float8,
           $4::text::float8, $5::text::float8, ${session.now()}) order by place`,
        JSON.stringify(requests),
        ...[max, per, lease, grain].map(String),
      );
      return rows.map(({ granted, wait, contended, turns, backlog }) => ({
        held: granted as number,
        wait: wait as number,
        isContended: contended as boolean,
        turns: turns as number[],
        backlog: backlog as number,
      }));
    } catch (error) {
      // Above read committed, this is how a call waits for another. It has changed nothing.
      if (sqlStateOf(error) !== SERIALIZATION_FAILURE || tries >= MAX_TRIES) throw error;
    }
  }
}
