import { createHash } from "node:crypto";
import type {
  OutboxDriver,
  OutboxMessage,
  SagaDriver,
  ScheduleDriver,
  StoreDriver,
  StoreTransaction,
  TimerChange,
} from "@ackord/core/adapter";
import { isolateHolds } from "./isolate-holds.js";

/** Starts the envelope of a row that an exploration wrote. Core keeps a field that it does not know. */
const TAG = '{"exploredRun":"';

/** The runs of an exploration share a database. This gives one of them its own inbox, sagas, timers, schedules and outbox rows. */
export function isolateRun(driver: StoreDriver, run: string): StoreDriver {
  const tagged = (messages: readonly OutboxMessage[]): OutboxMessage[] =>
    messages.map(({ broker, lane, envelope, body }) => ({
      broker,
      lane: lane && run + lane,
      envelope: `${TAG}${run}",${envelope.slice(1)}`,
      body,
    }));
  const ownTimer = ({ name, timer }: TimerChange): TimerChange => ({
    name: run + name,
    timer: timer && { ...timer, message: tagged([timer.message])[0] as OutboxMessage },
  });
  const isolate = (
    keys: readonly string[],
    { duplicates, lockSaga, keepReply, changeTimers, ...rest }: StoreTransaction,
  ): StoreTransaction => ({
    ...rest,
    duplicates: new Set(keys.filter((key) => duplicates.has(run + key))),
    lockSaga: ({ saga, key }) => lockSaga({ saga: run + saga, key }),
    keepReply: (key, reply) => keepReply(run + key, reply),
    changeTimers: (changes) => changeTimers(changes.map(ownTimer)),
  });
  return {
    retention: driver.retention,
    get poolSize() {
      return driver.poolSize;
    },
    outbox: isolateOutbox(driver.outbox, run),
    sagas: isolateSagas(driver.sagas, run),
    holds: isolateHolds(driver.holds, run),
    limits: {
      exchange: (terms, requests) =>
        driver.limits.exchange(
          terms,
          requests.map((each) => ({ ...each, name: ledgerName(run, each.name) })),
        ),
    },
    pauses: driver.pauses,
    audit: driver.audit,
    timers: {
      join: (tx) => driver.timers.join(tx).then((write) => (change) => write(ownTimer(change))),
      status: async (...call) =>
        (await driver.timers.status(...call)).filter(({ first }) => first?.name.startsWith(run) ?? true),
      list: (...call) => driver.timers.list(...call),
    },
    schedules: isolateSchedules(driver.schedules, run, tagged),
    prepare: (topology) => driver.prepare(topology),
    transaction: (keys, work, signal, holds) =>
      driver.transaction(
        keys.map((key) => run + key),
        (transaction) => work(isolate(keys, transaction)).then(tagged),
        signal,
        holds && { ...holds, endpoint: run + holds.endpoint },
      ),
    join: (tx) => driver.join(tx).then((write) => (messages) => write(tagged(messages))),
    add: (tx, messages) => driver.add(tx, tagged(messages)),
    findReply: (key) => driver.findReply(run + key),
    sweep: (limit) => driver.sweep(limit),
    nextExpiry: () => driver.nextExpiry(),
  };
}

/** What an earlier run left unsent is deleted. */
function isolateOutbox(outbox: OutboxDriver, run: string): OutboxDriver {
  const claim: OutboxDriver["claim"] = async (request) => {
    const answer = await outbox.claim(request);
    const stale = answer.rows.filter(
      ({ envelope }) => envelope.startsWith(TAG) && !envelope.startsWith(TAG + run),
    );
    if (stale.length === 0) return answer;
    await outbox.complete(
      request.relay,
      stale.map(({ id }) => id),
    );
    const rows = answer.rows.filter((row) => !stale.includes(row));
    return rows.length > 0 ? { ...answer, rows } : claim(request);
  };
  return {
    claim,
    renew: (...call) => outbox.renew(...call),
    complete: (...call) => outbox.complete(...call),
    release: (...call) => outbox.release(...call),
    brokers: () => outbox.brokers(),
    enrol: (...call) => outbox.enrol(...call),
    attend: (...call) => outbox.attend(...call),
    adopt: (...call) => outbox.adopt(...call),
    status: () => outbox.status(),
    list: (...call) => outbox.list(...call),
    retry: (...call) => outbox.retry(...call),
    discard: (...call) => outbox.discard(...call),
    watch: outbox.watch?.bind(outbox),
  };
}

function isolateSchedules(
  schedules: ScheduleDriver,
  run: string,
  tagged: (messages: readonly OutboxMessage[]) => OutboxMessage[],
): ScheduleDriver {
  return {
    async list() {
      const { now, rows } = await schedules.list();
      const own = rows.filter(({ name }) => name.startsWith(run));
      return { now, rows: own.map((row) => ({ ...row, name: row.name.slice(run.length) })) };
    },
    save: (row, previous, messages) =>
      schedules.save({ ...row, name: run + row.name }, previous, tagged(messages)),
    remove: (row) => schedules.remove({ ...row, name: run + row.name }),
    watch: schedules.watch?.bind(schedules),
  };
}

/** A bus asks about one saga at a time. */
function isolateSagas(sagas: SagaDriver, run: string): SagaDriver {
  const stored = <Named extends { readonly saga?: string | undefined }>(named: Named): Named => ({
    ...named,
    saga: `${run}${named.saga}`,
  });
  return {
    get: (id) => sagas.get(stored(id)),
    list: async (query, after, limit) => {
      const rows = await sagas.list(stored(query), after && stored(after), limit);
      return rows.map((row) => ({ ...row, saga: row.saga.slice(run.length) }));
    },
  };
}

function ledgerName(run: string, name: string): string {
  return createHash("sha256")
    .update(run + name)
    .digest("hex")
    .slice(0, 32);
}
