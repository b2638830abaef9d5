import { expect, test } from "vitest";
import { readRecord, toAuditRow } from "../../../src/features/audit/audit-record.ts";

/** As databases hold it. A later release may add to the end of this list, and must read it as it is. */
const STORED =
  '[1800000000000,7,"billing","m-2","charge","retried",2,15,"account-9","order-1","m-1",' +
  '[{"as":"send","id":"m-3","origin":"s-3","type":"ship","to":"shipping","timer":"late","due":1800000060000}],' +
  '{"key":"order-1","started":true,"completed":false},"s-2",3,{"name":"Error","message":"declined"},' +
  '5000,4,["reminder"],"bill"]';

const finding = {
  outcome: "retried",
  attempt: 2,
  duration: 15,
  delay: 5_000,
  error: { name: "Error", message: "declined" },
  saga: { key: "order-1", started: true, completed: false },
  batch: 3,
  sent: [
    {
      as: "send",
      id: "m-3",
      origin: "s-3",
      type: "ship",
      to: "shipping",
      timer: "late",
      due: 1_800_000_060_000,
    },
  ],
  unlisted: 4,
  cancelled: ["reminder"],
};
const subject = { endpoint: "billing", id: "m-2", origin: "s-2", type: "charge", key: "account-9" };

test("a stored record is read whole", () => {
  expect(readRecord(STORED)).toEqual({
    ...subject,
    ...finding,
    at: 1_800_000_000_000,
    serial: 7,
    sentType: "bill",
    correlationId: "order-1",
    causationId: "m-1",
  });
});

test("a record is written as those that are stored", () => {
  const headers = { "ackord-correlation-id": "order-1", "ackord-causation-id": "m-1" };
  const message = { type: "bill", headers };

  const { record } = toAuditRow({ ...subject, message }, 1_800_000_000_000, finding);

  expect(JSON.parse(record)).toEqual(JSON.parse(STORED).with(1, expect.any(Number)));
});

test("a record that ends early has none of the later fields, and one from a later release is read without its new ones", () => {
  expect(readRecord('[1,2,"billing","m-1",null,"parked"]')).toEqual({
    at: 1,
    serial: 2,
    endpoint: "billing",
    id: "m-1",
    outcome: "parked",
  });
  expect(readRecord(`${STORED.slice(0, -1)},"new"]`)).toEqual(readRecord(STORED));
});
