import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { onTestFinished } from "vitest";
import { rabbitAddress, rabbitUrlThrough } from "../../../tools/rabbitmq/test-broker.js";

/** AMQP's class and method numbers, as one. */
export const METHOD = {
  start: 0x0a_000a,
  channelClose: 0x14_0028,
  queueDeclare: 0x32_000a,
  queueBind: 0x32_0014,
  consume: 0x3c_0014,
  consumeOk: 0x3c_0015,
  cancel: 0x3c_001e,
  cancelOk: 0x3c_001f,
  deliver: 0x3c_003c,
  ack: 0x3c_0050,
  reject: 0x3c_005a,
  nack: 0x3c_0078,
};

export interface Frame {
  readonly bytes: Buffer;
  readonly channel: number;
  readonly method: number | undefined;
  /** What follows the method's number. */
  readonly fields: Buffer;
}

export interface Ends {
  readonly client: Socket;
  readonly broker: Socket;
}

/** Gives the bytes to pass on in place of a frame, or nothing to leave it. */
type Rewrite = (frame: Frame, ends: Ends) => Buffer | undefined | void;

export function methodFrame(channel: number, method: number, ...fields: (Buffer | number[])[]) {
  const payload = Buffer.concat(fields.map((field) => Buffer.from(field)));
  const head = Buffer.alloc(11, 1);
  head.writeUInt16BE(channel, 1);
  head.writeUInt32BE(4 + payload.length, 3);
  head.writeUInt32BE(method, 7);
  return Buffer.concat([head, payload, Buffer.from([0xce])]);
}

/** Makes the broker's greeting name another version. */
export function asVersion(version: string, { method, bytes }: Frame) {
  if (method !== METHOD.start) return;
  const at = bytes.indexOf("versionS") + "versionS".length;
  bytes.write(version.padEnd(bytes.readUInt32BE(at)), at + 4);
}

export const shortText = (text: string) => Buffer.concat([Buffer.from([text.length]), Buffer.from(text)]);

/** A proxy to the shared broker that can change frames, and hold the broker's back by `latency` milliseconds. */
export async function openFrameProxy(options: { toBroker?: Rewrite; toClient?: Rewrite; latency?: number }) {
  const server = createServer({ noDelay: true }, (client) => {
    const ends = { client, broker: connect({ ...rabbitAddress, noDelay: true }) };
    const pass = (from: Socket, to: Socket, skip: number, rewrite: Rewrite | undefined, latency?: number) => {
      let rest = Buffer.alloc(0);
      from.on("error", () => {}).on("close", () => to.destroy());
      from.on("data", (chunk: Buffer) => {
        const out: Buffer[] = [chunk.subarray(0, skip)];
        rest = Buffer.concat([rest, chunk.subarray(skip)]);
        skip = 0;
        while (rest.length >= 8 && rest.length >= 8 + rest.readUInt32BE(3)) {
          const bytes = rest.subarray(0, 8 + rest.readUInt32BE(3));
          rest = rest.subarray(bytes.length);
          const method = bytes[0] === 1 ? bytes.readUInt32BE(7) : undefined;
          const frame = { bytes, channel: bytes.readUInt16BE(1), method, fields: bytes.subarray(11, -1) };
          out.push(rewrite?.(frame, ends) ?? bytes);
        }
        const write = () => to.write(Buffer.concat(out));
        if (latency) setTimeout(write, latency);
        else write();
      });
    };
    pass(client, ends.broker, "AMQP0091".length, options.toBroker);
    pass(ends.broker, client, 0, options.toClient, options.latency);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return rabbitUrlThrough({ host: "127.0.0.1", port: (server.address() as AddressInfo).port });
}
