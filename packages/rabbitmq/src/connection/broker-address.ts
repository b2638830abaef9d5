import { z } from "zod";
import { parseParameters, type UrlParameters } from "./url-parameters.js";

/** One parsed URL. */
export interface BrokerAddress extends UrlParameters {
  readonly protocol: "amqp" | "amqps";
  readonly hostname: string;
  readonly port: number;
  readonly username: string;
  readonly password: string;
  readonly vhost: string;
}

export const AMQP_SCHEME = /^amqps?:\/\//i;

const ENCODE_IT = "percent-encode any of / ? # @ % in the user name, password or vhost";

/** Parses one URL, an array, or a list in one string. No message quotes a part that could be a password. */
export const brokerAddresses: z.ZodType<readonly BrokerAddress[], string | readonly string[]> = z
  .union([z.string(), z.array(z.string()).min(1)], "must be an amqp(s):// URL, or a list of them")
  .transform((urls, context) => {
    const texts = [urls].flat().flatMap((text) => text.trim().split(/[\s,;]+(?=amqps?:\/\/)/i));
    return texts.flatMap((text, index) => {
      const parsed = parse(text.replace(/[\s,;]+$/, ""));
      if (typeof parsed !== "string") return [parsed];
      context.addIssue({ code: "custom", message: parsed, path: texts.length > 1 ? [index] : [] });
      return [];
    });
  });

function parse(text: string): BrokerAddress | string {
  if (!AMQP_SCHEME.test(text)) return "must start with amqp:// or amqps://";
  if (!URL.canParse(text)) return `has no valid host and port; ${ENCODE_IT}`;
  const url = new URL(text);
  // A bare / ? or # in a password ends the authority early, and the rest would pass for a host and a vhost.
  if (url.hash !== "" || `${url.pathname}${url.search}`.includes("@")) return `is ambiguous; ${ENCODE_IT}`;
  if (url.hostname === "") return "has no host";

  const protocol = url.protocol === "amqps:" ? "amqps" : "amqp";
  const parameters = parseParameters(url.searchParams, protocol === "amqps");
  if (typeof parameters === "string") return parameters;
  const anonymous = url.username === "" && url.password === "";
  try {
    return {
      protocol,
      hostname: url.hostname.replace(/^\[|\]$/g, ""),
      port: Number(url.port || (protocol === "amqps" ? 5671 : 5672)),
      username: anonymous ? "guest" : decodeURIComponent(url.username),
      password: anonymous ? "guest" : decodeURIComponent(url.password),
      vhost: decodeURIComponent(url.pathname.slice(1).replace(/\/$/, "")) || "/",
      ...parameters,
    };
  } catch {
    return `has a % that starts no valid escape; ${ENCODE_IT}`;
  }
}
