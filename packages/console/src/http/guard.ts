import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIPv6 } from "node:net";
import { Refusal } from "../refusal.js";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

/** Admits only a request that has the token, names one of our hosts, and comes from our own page. */
export class Guard {
  readonly token: string = randomBytes(24).toString("hex");
  readonly #hosts: ReadonlySet<string | undefined>;

  constructor(hosts: readonly string[]) {
    this.#hosts = new Set([...LOOPBACK, ...hosts.flatMap((host) => hostNameOf(host) ?? [])]);
  }

  /** There is no cookie, so a browser never adds the token to another site's request. */
  check({ headers, socket }: IncomingMessage, url: URL): void {
    // A site can point its own name at our address. Any port will do, since a tunnel changes it.
    const name = hostNameOf(headers.host ?? "");
    const local = hostNameOf(socket.localAddress?.replace(/^::ffff:/, "") ?? "");
    if (name === undefined || (name !== local && !this.#hosts.has(name)))
      throw new Refusal(403, "The console does not answer to this host name. To allow it, pass --allow-host");
    if (headers.origin !== undefined && URL.parse(headers.origin)?.host !== headers.host)
      throw new Refusal(403, "The console takes no request from another origin");
    const given =
      /^Bearer (.*)/.exec(headers.authorization ?? "")?.[1] ?? url.searchParams.get("token") ?? "";
    if (!timingSafeEqual(digest(given), digest(this.token)))
      throw new Refusal(
        401,
        "Open the address that the console printed. It holds a token, which is new at each start",
      );
  }
}

/** As it stands in a URL. */
export function hostNameOf(host: string): string | undefined {
  return URL.parse(`http://${isIPv6(host) ? `[${host}]` : host}`)?.hostname;
}

function digest(text: string): Buffer {
  return createHash("sha256").update(text).digest();
}
