import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { authenticate, requireRight } from "../access.js";
import { BrokerError } from "../broker-error.js";
import { entityPathOf } from "../broker/entity-path.js";
import type { Namespace } from "../broker/namespace.js";
import type { Tally } from "../tally.js";
import { readEntry, validate, writeEntry, writeError, writeFeed } from "./atom.js";
import { type ItemRoute, type ListRoute, routeOf } from "./route-of.js";

const MAX_BODY_SIZE = 1024 * 1024;
/** As on Azure, where a large token fits once, and not again beside a forwarding address. */
const MAX_HEADER_SIZE = 16 * 1024;
const MAX_PAGE_SIZE = 100;

const paging = z.object({
  $skip: z.coerce.number().int().min(0).default(0),
  $top: z.coerce.number().int().min(1).default(MAX_PAGE_SIZE),
});

type Answer = readonly [status: number, xml: string];

/** The admin API, as a server that does not listen: it is handed its sockets. */
export function createAdminServer(namespace: Namespace, tally: Tally): Server {
  // Clients close their idle sockets. If the server did, a request could cross the close and be reset.
  const server = createServer(
    { keepAliveTimeout: 0, maxHeaderSize: MAX_HEADER_SIZE },
    (request, response) => {
      tally.countAdminRequest(request.method);
      void serve(namespace, request, response);
    },
  );
  return server.on("clientError", (error: NodeJS.ErrnoException, socket) => {
    const tooLong = error.code === "HPE_HEADER_OVERFLOW";
    const reason = tooLong ? "The size of the request headers is too long." : "The request is badly formed.";
    const head = `HTTP/1.1 400 Bad Request\r\nConnection: close\r\nContent-Length: ${reason.length}`;
    socket.end(`${head}\r\n\r\n${reason}`, () => socket.destroy());
  });
}

async function serve(
  namespace: Namespace,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [status, xml] = await answer(namespace, request).catch((thrown: unknown): Answer => {
    const error = BrokerError.from(thrown);
    return [error.status, writeError(error)];
  });
  // The detaches that a change caused go out first. The SDK waits out its timeout for a send that crosses one.
  await setImmediate();
  const headers = {
    "content-type": "application/atom+xml; charset=utf-8",
    date: new Date(namespace.timetable.now()).toUTCString(),
  };
  response.writeHead(status, headers).end(xml);
}

async function answer(namespace: Namespace, request: IncomingMessage): Promise<Answer> {
  const body = await readBody(request);
  const address = `${"encrypted" in request.socket ? "https" : "http"}://${request.headers.host}${request.url}`;
  if (!URL.canParse(address)) throw new BrokerError("bad-argument", "The request's address is invalid.");
  const url = new URL(address);
  const path = entityPathOf(url.pathname);
  requireRight(authenticate(request.headers.authorization, path, namespace), "Manage", path);
  namespace.throttle.admit("admin");

  const route = routeOf(namespace, path, url.host);
  if ("list" in route) {
    if (request.method === "GET") return [200, listPage(route, url)];
  } else if (request.method === "GET") {
    return [200, show(route, url)];
  } else if (request.method === "DELETE" && route.delete) {
    route.delete();
    return [200, ""];
  } else if (request.method === "PUT" && route.create && route.update) {
    const isUpdate = request.headers["if-match"] !== undefined;
    if (isUpdate) route.update(readEntry(body));
    else route.create(readEntry(body));
    return [isUpdate ? 200 : 201, show(route, url)];
  }
  throw BrokerError.unsupported(`${request.method} on '${path}'`);
}

function show(route: ItemRoute, url: URL): string {
  const resource = route.get();
  return resource ? writeEntry(url.origin, resource) : writeFeed(url, []);
}

function listPage(route: ListRoute, url: URL): string {
  const { $skip, $top } = validate(paging, Object.fromEntries(url.searchParams));
  const end = $skip + Math.min($top, MAX_PAGE_SIZE);
  const next = new URL(url);
  next.searchParams.set("$skip", String(end));
  const hasMore = route.list(end, end + 1).length > 0;
  return writeFeed(url, route.list($skip, end), hasMore ? next : undefined);
}

/** Reads to the end even when it is too large, so that the client gets its answer instead of a reset. */
async function readBody(request: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= MAX_BODY_SIZE) chunks.push(chunk);
  }
  if (size > MAX_BODY_SIZE) throw new BrokerError("bad-argument", `The body exceeds ${MAX_BODY_SIZE} bytes.`);
  return Buffer.concat(chunks).toString();
}
