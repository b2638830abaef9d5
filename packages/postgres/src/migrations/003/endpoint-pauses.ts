import { grantLikeOutbox } from "./fragments.js";

/** A note for each endpoint that a process has paused after failures, which `ackord status` reads. */
export function endpointPauses(schema: string): string {
  return `
create table ${schema}.endpoint_pauses (
  id uuid primary key,
  endpoint text not null,
  reason text not null,
  since timestamptz not null,
  expires_at timestamptz not null
);
${grantLikeOutbox(schema, "endpoint_pauses")}
`;
}
