import { TransportError, type Clock } from "@ackord/core";
import { answerWithin, backOff, sleep, toError } from "@ackord/core/internal";
import type { ChannelModel } from "amqplib";
import { z } from "zod";
import type { RabbitMqCredentials, RabbitMqOptions } from "../rabbitmq-options.js";

/** The `credentials` option. */
export type CredentialSource = NonNullable<RabbitMqOptions["credentials"]>;

const ANSWER_LIMIT = 15_000;

/** A source that caches gives the same token until near its end, and must not be asked in a tight loop. */
const SHORTEST_WAIT = 1_000;

/** An `expiresAt` before 2001 was meant as seconds, or as a duration. */
const EARLIEST = 1e12;

const schema = z.object({
  username: z.string().optional(),
  password: z.string(),
  expiresAt: z.union([z.date(), z.number().min(EARLIEST)]).optional(),
});

export async function askCredentials(
  source: CredentialSource,
  clock: Clock,
  signal: AbortSignal,
): Promise<RabbitMqCredentials> {
  const limit = {
    clock,
    timeout: ANSWER_LIMIT,
    timedOut: () => new Error(`no answer within ${ANSWER_LIMIT} ms`),
  };
  const answer = await answerWithin(limit, async (own) => source({ signal: own }), { signal }).catch(
    (error: unknown) => {
      // An HTTP client's error holds its request, with the client secret, so it is not kept as the cause.
      throw new TransportError(`The credentials function failed: ${toError(error).message}`);
    },
  );
  const { data } = schema.safeParse(answer);
  if (data) return data;
  throw new TransportError(
    "The credentials function must give { username?, password, expiresAt? }, with expiresAt as a Date or in epoch milliseconds",
    { permanent: true },
  );
}

/**
 * Renews the secret of a live connection when half of its time has passed, until `closed` aborts. A failure is tried
 * again. If the secret runs out first the broker ends the connection, and the next one reports the cause.
 */
export async function keepSignedIn(
  model: ChannelModel,
  first: RabbitMqCredentials,
  source: CredentialSource,
  clock: Clock,
  closed: AbortSignal,
): Promise<void> {
  let login = first;
  let failures = 0;
  while (login.expiresAt !== undefined && !closed.aborted) {
    const half = (Number(login.expiresAt) - clock.now()) / 2;
    const wait = failures > 0 ? backOff(failures, 250, 30_000) : Math.max(SHORTEST_WAIT, half);
    await sleep(clock, wait, closed);
    try {
      const next = await askCredentials(source, clock, closed);
      // A connection cannot change its user.
      if (next.username !== login.username) return;
      if (next.password !== login.password) {
        const update = (): Promise<void> => model.updateSecret(Buffer.from(next.password), "renewal");
        await answerWithin({ clock, timeout: ANSWER_LIMIT }, update, { signal: closed });
      }
      login = next;
      failures = 0;
    } catch {
      failures++;
    }
  }
}
