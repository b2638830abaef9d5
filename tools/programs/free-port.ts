import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";

const taken = new Set<number>();

/** A port on loopback that is free now, and that no earlier call gave. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  if (taken.has(port)) return freePort();
  taken.add(port);
  return port;
}
