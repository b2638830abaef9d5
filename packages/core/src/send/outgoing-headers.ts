import { z } from "zod";
import { asText, isAckordHeader } from "../message/wire-headers.js";
import { callback, parseOptions } from "../base/options.js";
import type { RawMessage } from "../seam/messages.js";
import { headers as validHeaders } from "./send-options.js";
import { synchronous } from "../base/synchronous.js";

/** A valid message that is about to be sent. */
export interface OutgoingSend {
  /** The type's name. */
  readonly type: string;
  /** The endpoint of a send, or the type of a publish. */
  readonly destination: string;
  /** As the caller passed it. It is serialized already, so a change to it is not sent. */
  readonly payload: unknown;
  /** Those of the call, and those that are propagated. */
  readonly headers: Readonly<Record<string, string>>;
}

/** May give headers to add. If it throws, the message is `not-sent`. */
export type BeforeSend = (
  send: OutgoingSend,
) => Readonly<Record<string, string | undefined>> | undefined | void;

/** Where a bus gets headers from, besides the call. */
export interface HeaderSources {
  readonly propagateHeaders: readonly string[];
  readonly beforeSend?: BeforeSend | undefined;
}

/** Validates {@link HeaderSources}. Spread it into an object schema. */
export const headerSourceOptions: {
  readonly propagateHeaders: z.ZodType<string[]>;
  readonly beforeSend: z.ZodOptional<z.ZodType<BeforeSend>>;
} = {
  propagateHeaders: z
    .array(
      z
        .string()
        .trim()
        .min(1)
        .refine((name) => !isAckordHeader(name), 'must not start with "ackord-"'),
    )
    .default([]),
  beforeSend: callback<BeforeSend>().optional(),
};

/** The application's headers for one message. Those of the call win over `beforeSend`'s, which win over the propagated. */
export function outgoingHeaders(
  { propagateHeaders, beforeSend }: HeaderSources,
  send: Omit<OutgoingSend, "headers">,
  given: Record<string, string> | undefined,
  handling: RawMessage | undefined,
): Record<string, string> | undefined {
  if (!beforeSend && (!handling || propagateHeaders.length === 0)) return given;
  const propagated = defined(propagateHeaders.map((name) => [name, asText(handling?.headers[name])]));
  const added =
    synchronous("beforeSend", beforeSend?.({ ...send, headers: { ...propagated, ...given } })) ?? {};
  if (typeof added !== "object")
    throw new TypeError("beforeSend must return an object of headers, or nothing");
  const all = { ...propagated, ...defined(Object.entries(added)), ...given };
  return parseOptions("headers, with those of beforeSend and propagateHeaders", validHeaders, all);
}

function defined(entries: (readonly [string, unknown])[]): Record<string, string> {
  return Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== undefined));
}
