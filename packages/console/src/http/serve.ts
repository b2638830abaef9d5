import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import { json } from "node:stream/consumers";
import { ConfigurationError } from "@ackord/core";
import type { PageAssets } from "../page-assets.js";
import { Refusal } from "../refusal.js";
import { problemOf } from "../secrets.js";
import type { Guard } from "./guard.js";
import { appHtml, type Html, refusalHtml } from "./html.js";

/** Gives the answer's JSON. `input` is the query of a GET, or the body of a POST, and is not yet validated. */
export type Route = (input: unknown, from: string) => unknown;

/** By method and path, such as `"GET /api/state"`. */
export type Routes = ReadonlyMap<string, Route>;

const MAX_BODY = 4 * 2 ** 20;

const ALWAYS = {
  "cache-control": "no-store",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "cross-origin-resource-policy": "same-origin",
  "cross-origin-opener-policy": "same-origin",
};

export function serve(guard: Guard, assets: PageAssets, routes: Routes): RequestListener {
  const app = appHtml(assets);

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = URL.parse(request.url ?? "", "http://console") ?? new URL("http://console/unknown");
    const isPage = url.pathname === "/" && ["GET", "HEAD"].includes(request.method ?? "");
    try {
      guard.check(request, url);
      if (isPage) return sendHtml(response, 200, app);
      const route = routes.get(`${request.method} ${url.pathname}`);
      if (!route) throw new Refusal(404, "There is nothing at this address");
      const input = request.method === "GET" ? Object.fromEntries(url.searchParams) : await readJson(request);
      sendJson(response, 200, await route(input, request.socket.remoteAddress ?? ""));
    } catch (error) {
      // Only the guard refuses the page.
      if (isPage) sendHtml(response, statusOf(error), refusalHtml(assets, problemOf(error)));
      else sendJson(response, statusOf(error), { error: problemOf(error) });
    }
  }

  return (request, response) => void answer(request, response);
}

async function readJson(request: IncomingMessage): Promise<unknown> {
  if (!(Number(request.headers["content-length"]) <= MAX_BODY))
    throw new Refusal(413, `A request must state its length, which is at most ${MAX_BODY} bytes`);
  return json(request).catch(() => Promise.reject(new Refusal(400, "The request is not JSON")));
}

/** Anything else comes from the broker or the database. */
function statusOf(error: unknown): number {
  if (error instanceof Refusal) return error.status;
  return error instanceof ConfigurationError ? 400 : 503;
}

function sendHtml(response: ServerResponse, status: number, { text, policy }: Html): void {
  const headers = { "content-type": "text/html; charset=utf-8", "content-security-policy": policy };
  response.writeHead(status, { ...ALWAYS, ...headers }).end(text);
}

function sendJson(response: ServerResponse, status: number, value: unknown): void {
  const text = JSON.stringify(value ?? {});
  response.writeHead(status, { ...ALWAYS, "content-type": "application/json; charset=utf-8" }).end(text);
}
