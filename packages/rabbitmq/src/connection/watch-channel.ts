import type { EventEmitter } from "node:events";
import { soon } from "@ackord/core/internal";
import type { Channel } from "amqplib";
import { connectionEventsOf } from "./amqplib-internals.js";

/** What happens to a channel and its connection. Every call but `closed` runs inside amqplib's frame handling. */
export interface ChannelWatcher {
  /** Called before amqplib fails the channel's unconfirmed publishes. */
  closing(): void;
  /** Follows in a microtask, once the cause is known. `own` says that the broker closed this channel alone. */
  closed(cause: Error, own: boolean): void;
  blocked?(reason: string): void;
  unblocked?(): void;
}

interface ConnectionWatch {
  readonly watchers: Set<ChannelWatcher>;
  cause: Error | undefined;
  /** Takes our listeners off the connection, which may be the user's. */
  end(): void;
}

/** One set of listeners per connection, so that many channels on it raise no listener warning. */
const watches = new WeakMap<EventEmitter, ConnectionWatch>();

export function watchChannel(channel: Channel, watcher: ChannelWatcher): void {
  const watch = watchConnection(connectionEventsOf(channel));
  let own: Error | undefined;
  watch.watchers.add(watcher);
  channel.on("error", (error) => (own = error));
  channel.prependOnceListener("close", () => {
    watcher.closing();
    // amqplib closes a connection's channels first, and only then says why.
    soon(() => {
      watch.watchers.delete(watcher);
      if (watch.watchers.size === 0) watch.end();
      watcher.closed(own ?? watch.cause ?? new Error("the channel was closed"), !!own);
    });
  });
}

function watchConnection(connection: EventEmitter): ConnectionWatch {
  const known = watches.get(connection);
  if (known) return known;
  const closed = (cause?: Error): void => {
    watch.cause = cause ?? new Error("the connection was closed");
  };
  const blocked = (reason: string): void => watch.watchers.forEach((one) => one.blocked?.(reason));
  const unblocked = (): void => watch.watchers.forEach((one) => one.unblocked?.());
  const watch: ConnectionWatch = {
    watchers: new Set(),
    cause: undefined,
    end() {
      watches.delete(connection);
      connection.off("close", closed).off("blocked", blocked).off("unblocked", unblocked);
    },
  };
  watches.set(connection, watch);
  connection.prependListener("close", closed).on("blocked", blocked).on("unblocked", unblocked);
  return watch;
}
