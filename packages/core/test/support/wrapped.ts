import { memory, PermanentError } from "@ackord/core";
import { VirtualClock } from "@ackord/testkit";
import { start } from "./setting.ts";

/** A key service or a body store, which can be taken down or made to hang. */
function service(methods) {
  const state = { mode: "up", calls: [] };
  const guarded = Object.entries(methods).map(([name, method]) => [
    name,
    async (key, bytes) => {
      state.calls.push(`${name} ${key}`);
      if (state.mode === "down") throw new Error("connect ECONNREFUSED https://vault.test/?sig=hush");
      if (state.mode === "refusing") throw new PermanentError("over quota");
      if (state.mode === "hanging") await new Promise(() => {});
      return method(key, bytes);
    },
  ]);
  return Object.assign(state, Object.fromEntries(guarded));
}

export function keyService(current = "one", known = ["one", "two"]) {
  const get = (id) => (known.includes(id) ? Buffer.alloc(32, id) : undefined);
  return Object.assign(service({ get }), { current });
}

export function bodyStore(bodies = new Map()) {
  const put = (key, bytes) => void bodies.set(key, Buffer.from(bytes));
  return Object.assign(service({ put, get: (key) => bodies.get(key) }), { bodies });
}

/** A broker that takes bodies of 1,000 bytes, for several buses. `tamper` may replace a message that is not a copy. */
export function site() {
  const [broker, clock] = [memory({ maxBodyBytes: 1_000 }), new VirtualClock()];
  const createDriver = (context) => {
    const driver = broker.createDriver(context);
    const open = driver.openSender.bind(driver);
    driver.openSender = async (...call) => {
      const sender = await open(...call);
      const send = (attempt) => {
        if (!attempt.message.original) Object.assign(attempt.message, self.tamper(attempt.message));
        self.wire.push(attempt.message);
        sender.send(attempt);
      };
      return { ...sender, send };
    };
    return driver;
  };
  const self = {
    clock,
    wire: [],
    tamper: (_message) => ({}),
    start: (options) => start({ transport: { ...broker, createDriver }, clock, logger: false, ...options }),
    text: () =>
      self.wire
        .map(
          ({ body, ...rest }) => JSON.stringify({ ...rest, original: undefined }) + body.toString("latin1"),
        )
        .join(),
  };
  return self;
}

export async function parkedAs(bus, endpoint = "work") {
  return (await bus.failed(endpoint).list()).map(({ error }) => error.name);
}
