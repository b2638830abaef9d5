import { BrokerError } from "../broker-error.js";
import { MessageSession, type SessionHolder, type SessionLock } from "./message-session.js";
import { MessageStore } from "./message-store.js";
import type { Lock, Settlement, StoredMessage } from "./stored-message.js";

/** The messages of an entity that requires sessions. Each session has its own line, and one lock for all of it. */
export class SessionStore extends MessageStore {
  /** Those that have a message, a state or a lock. */
  readonly #sessions = new Map<string, MessageSession>();
  /** Unlocked, with a message waiting. In the order in which they became so, which starves none. */
  readonly #free = new Set<MessageSession>();
  /** Waiting for any free session. */
  readonly #seekers = new Set<SessionHolder>();
  #matchDue = false;

  accept(id: string, holder: SessionHolder): void {
    const session = this.#session(id);
    if (session.lock) {
      throw new BrokerError(
        "session-taken",
        `The requested session '${id}' cannot be accepted. It may be locked by another receiver.`,
      );
    }
    const lock = (session.lock = { session, holder, until: 0, alarm: undefined });
    this.renewSession(lock);
    if (session.overdue) this.expire(session.overdue);
    this.#review(session);
    holder.granted(lock);
  }

  /** Grants a session once one is free, unless the holder has stopped seeking by then. */
  seek(holder: SessionHolder): void {
    this.#seekers.add(holder);
    this.#matchSoon();
  }

  stopSeeking(holder: SessionHolder): void {
    this.#seekers.delete(holder);
  }

  /** Throws unless that connection holds the session. */
  heldLock(id: string, connection: object): SessionLock {
    const lock = this.#sessions.get(id)?.lock;
    if (lock?.holder.connection === connection && lock.until > this.owner.timetable.now()) return lock;
    throw this.lockLost();
  }

  /** Returns when the lock now ends. */
  renewSession(lock: SessionLock): number {
    const { timetable, settings } = this.owner;
    timetable.cancel(lock.alarm);
    lock.until = timetable.now() + Math.ceil(settings.LockDuration);
    lock.alarm = timetable.at(lock.until, () => this.#takeBack(lock, "abandon"));
    for (const messageLock of lock.session.messageLocks) messageLock.until = lock.until;
    return lock.until;
  }

  /** Frees the session, and does `action` to its unsettled messages. Does nothing if the lock has ended. */
  release(lock: SessionLock, action: "abandon" | "release"): void {
    const { session } = lock;
    if (session.lock !== lock) return;
    this.owner.timetable.cancel(lock.alarm);
    for (const messageLock of session.messageLocks) this.endLock(messageLock, action);
    session.lock = undefined;
    this.#review(session);
  }

  setState({ session }: SessionLock, state: Buffer | undefined): void {
    const growth = session.sizeOf(state) - session.sizeOf(session.state);
    if (growth > 0) this.owner.checkRoom(growth);
    this.owner.usage.bytes += growth;
    session.state = state;
    session.stateSetAt = this.owner.timetable.now();
  }

  /** Those whose state was set after a time, or with none given, those that have messages or a state. */
  sessionIds(stateSetAfter: number | undefined): string[] {
    const wanted = (session: MessageSession): boolean =>
      stateSetAfter === undefined
        ? Boolean(session.messages.first ?? session.state)
        : session.stateSetAt > stateSetAfter;
    return [...this.#sessions.values()].filter(wanted).map(({ id }) => id);
  }

  override checkReceiver(sessionId: string | undefined, connection: object): void {
    if (sessionId === undefined) throw BrokerError.needsSessionReceiver();
    this.heldLock(sessionId, connection);
  }

  override add(message: StoredMessage): void {
    const session = this.lineOf(message);
    session.messages.add(message);
    super.add(message);
    this.#review(session);
  }

  override remove(message: StoredMessage): void {
    const session = this.lineOf(message);
    super.remove(message);
    session.messages.delete(message);
    if (session.overdue === message) session.overdue = undefined;
    this.#review(session);
  }

  override clear(): void {
    for (const session of this.#sessions.values()) {
      this.owner.timetable.cancel(session.lock?.alarm);
      this.owner.usage.bytes -= session.sizeOf(session.state);
      session.lock = session.state = undefined;
      this.#review(session);
    }
    super.clear();
  }

  override peek(sequenceNumber: number, sessionId?: string): Iterable<StoredMessage> {
    if (sessionId === undefined) return super.peek(sequenceNumber);
    const messages = this.#sessions.get(sessionId)?.messages;
    return messages?.from((message) => message.sequenceNumber >= sequenceNumber) ?? [];
  }

  override findDeferred(sequenceNumber: number, sessionId?: string): StoredMessage {
    if (this.find(sequenceNumber)?.content.sessionId === sessionId) return super.findDeferred(sequenceNumber);
    throw new BrokerError("message-not-found", `The session has no deferred message ${sequenceNumber}.`);
  }

  override renew(): number {
    throw new BrokerError("not-allowed", "A message in a session has no lock to renew. Renew the session's.");
  }

  override endLock(lock: Lock, action: Settlement["action"]): void {
    this.lineOf(lock.message).messageLocks.delete(lock);
    super.endLock(lock, action);
  }

  override endLocks(action: "abandon" | "release"): void {
    for (const { lock } of this.#sessions.values()) if (lock) this.#takeBack(lock, action);
  }

  override detachConsumers(error: BrokerError): void {
    for (const seeker of this.#seekers) seeker.detach(error);
    for (const { lock } of this.#sessions.values()) lock?.holder.detach(error);
  }

  override lockLost(): BrokerError {
    return new BrokerError(
      "session-lock-lost",
      "The session lock has expired on the MessageSession. Accept a new MessageSession.",
    );
  }

  protected override lineOf({ content }: StoredMessage): MessageSession {
    return this.#session(content.sessionId!);
  }

  /** A message is locked only while its session is, and for as long. */
  protected override extend(lock: Lock): number {
    const session = this.lineOf(lock.message);
    session.messageLocks.add(lock);
    return (lock.until = session.lock!.until);
  }

  /** As on Azure, a session's messages expire only while it has a listener. */
  protected override outlived(message: StoredMessage): void {
    const session = this.lineOf(message);
    if (session.lock) this.expire(message);
    else session.overdue = message;
  }

  /** One waiting message that expires takes the others of its session with it. */
  protected override expire(message: StoredMessage): void {
    const expired = message.state === "active" ? [...this.lineOf(message).waiting] : [message];
    for (const each of expired) super.expire(each);
  }

  #session(id: string): MessageSession {
    let session = this.#sessions.get(id);
    if (!session) this.#sessions.set(id, (session = new MessageSession(id, this.expireIfDue)));
    return session;
  }

  #takeBack(lock: SessionLock, action: "abandon" | "release"): void {
    this.release(lock, action);
    lock.holder.detach(this.lockLost());
  }

  /** Must follow whatever may have freed, locked or emptied a session. */
  #review(session: MessageSession): void {
    if (!session.lock && session.waiting.first) {
      this.#free.add(session);
      return this.#matchSoon();
    }
    this.#free.delete(session);
    if (!session.lock && !session.state && !session.messages.first) this.#sessions.delete(session.id);
  }

  /** A tick later, so that no session goes to a link that is ending. */
  #matchSoon(): void {
    if (this.#matchDue || this.#seekers.size === 0) return;
    this.#matchDue = true;
    process.nextTick(() => {
      this.#matchDue = false;
      for (const seeker of this.#seekers) {
        const [session] = this.#free;
        if (!session) return;
        this.#seekers.delete(seeker);
        this.accept(session.id, seeker);
      }
    });
  }
}
