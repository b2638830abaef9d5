/** The payload of every message. */
export interface Order {
  readonly index: number;
  /** Microseconds on the machine's monotonic clock, which processes share. Only the cases that time a delivery set it. */
  readonly sentAt: number;
  readonly customer: string;
  readonly total: number;
  readonly note: string;
}

export const JSON_TYPE = "application/json";

/** Makes orders whose JSON has about `size` bytes. */
export function orders(size: number): (index: number) => Order {
  let note = "";
  const make = (index: number): Order => ({
    index,
    sentAt: 0,
    customer: "customer-42",
    total: 19.99,
    note,
  });
  note = Buffer.alloc(size - encode(make(10_000)).length, "x").toString();
  return make;
}

export function encode(order: Order): Buffer {
  return Buffer.from(JSON.stringify(order));
}

export function decode(body: Buffer): Order {
  return JSON.parse(body.toString()) as Order;
}

export function microseconds(): number {
  return Number(process.hrtime.bigint() / 1000n);
}
