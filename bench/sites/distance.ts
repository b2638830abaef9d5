import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";

const HOST = "127.0.0.1";
const PORT = /(?<=:)\d+(?=[;/]|$)/;

/** A way to the broker at `url` on which its answers come `roundTrip` milliseconds late. */
export async function atDistance(url: string, roundTrip: number): Promise<{ url: string } & Disposable> {
  const server = createServer({ noDelay: true }, (client) => {
    const broker = connect({ host: HOST, port: Number(PORT.exec(url)?.[0]), noDelay: true });
    client.on("error", () => broker.destroy()).pipe(broker);
    broker.on("error", () => client.destroy());
    broker.on("data", (chunk) => setTimeout(() => client.write(chunk), roundTrip));
    broker.on("end", () => setTimeout(() => client.end(), roundTrip));
  });
  await once(server.listen(0, HOST), "listening");
  const { port } = server.address() as AddressInfo;
  return { url: url.replace(PORT, String(port)), [Symbol.dispose]: () => void server.close() };
}
