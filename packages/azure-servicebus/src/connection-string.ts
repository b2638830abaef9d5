import { z } from "zod";

/** A connection string in the one form that both of the SDK's clients read alike. */
export interface ConnectionString {
  /** Without `EntityPath`, with which the SDK would refuse every other entity. */
  readonly text: string;
  readonly scope: Scope | undefined;
  /** The administration client can sign with a key, but cannot use a ready-made signature. */
  readonly hasKey: boolean;
  readonly isEmulator: boolean;
  readonly webSockets: boolean;
}

/** The one entity that a key or signature belongs to. */
export interface Scope {
  readonly path: string;
  /** Completes "The connection string …". */
  readonly phrase: string;
}

const KEYS = [
  "Endpoint",
  "SharedAccessKeyName",
  "SharedAccessKey",
  "SharedAccessSignature",
  "EntityPath",
  "UseDevelopmentEmulator",
  "TransportType",
] as const;

type Fields = Partial<Record<(typeof KEYS)[number], string>>;

/** Reads a connection string as people paste it. Any part may be a secret, so a problem quotes none. */
export const connectionString: z.ZodType<ConnectionString, string> = z.string().transform((text, context) => {
  const fields = split(text);
  const result = typeof fields === "string" ? fields : assemble(fields);
  if (typeof result !== "string") return result;
  context.issues.push({ code: "custom", message: result, input: undefined });
  return z.NEVER;
});

/** As in Microsoft's SDK, unknown names are ignored, and the last value of a name counts. */
function split(text: string): Fields | string {
  const fields: Fields = {};
  // Some readers of .env files leave the quotes on.
  const unquoted = text.trim().replace(/^(["'])(.*)\1$/s, "$2");
  for (const [index, part] of unquoted.split(";").entries()) {
    if (part.trim() === "") continue;
    const [name = "", ...rest] = part.split("=");
    if (rest.length === 0) return `part ${index + 1} is not Name=value`;
    const key = KEYS.find((known) => known.toLowerCase() === name.trim().toLowerCase());
    if (key !== undefined) fields[key] = rest.join("=").trim();
  }
  return fields;
}

/** The host and port. The SDK heeds neither the scheme nor the path, and takes IPv6's loopback without brackets. */
function authorityOf(endpoint = ""): string | undefined {
  const authority = /^(?:\w+:\/\/)?([\w.:[\]-]*[\w\]])(?:[/?]|$)/.exec(endpoint)?.[1];
  const bracketed = authority?.replace(/^(::1|0:0:0:0:0:0:0:1)/, "[$1]");
  return bracketed && URL.canParse(`sb://${bracketed}`) ? bracketed : undefined;
}

function assemble(fields: Fields): ConnectionString | string {
  const {
    Endpoint,
    SharedAccessKeyName: name,
    SharedAccessKey: key,
    SharedAccessSignature: signature,
  } = fields;
  const host = authorityOf(Endpoint);
  if (host === undefined) {
    return "needs an Endpoint of the form sb://<namespace>.servicebus.windows.net/";
  }
  if (signature ? name || key : !name || !key) {
    return "needs either SharedAccessKeyName with SharedAccessKey, or SharedAccessSignature";
  }
  if (signature && !signature.startsWith("SharedAccessSignature ")) {
    return 'needs a SharedAccessSignature that starts with "SharedAccessSignature "';
  }
  const isEmulator = fields.UseDevelopmentEmulator?.toLowerCase() === "true";
  const parts = [
    `Endpoint=sb://${host.toLowerCase()}/`,
    signature ? `SharedAccessSignature=${signature}` : `SharedAccessKeyName=${name};SharedAccessKey=${key}`,
  ];
  // The administration client drops TLS whenever this key is there, even as false.
  if (isEmulator) parts.push("UseDevelopmentEmulator=true");
  return {
    text: parts.join(";"),
    scope: scopeOf(fields),
    hasKey: !signature,
    isEmulator,
    webSockets: fields.TransportType?.toLowerCase() === "amqpwebsockets",
  };
}

function scopeOf({ EntityPath, SharedAccessSignature = "" }: Fields): Scope | undefined {
  if (EntityPath) return { path: EntityPath, phrase: `has EntityPath=${EntityPath}` };
  const resource = new URLSearchParams(SharedAccessSignature.replace("SharedAccessSignature ", "")).get("sr");
  // Tools write the resource with any scheme, or none.
  const path = /^(?:\w+:\/\/)?[^/]+\/+([^/].*?)\/*$/.exec(resource ?? "")?.[1];
  return path === undefined ? undefined : { path, phrase: `is signed for "${path}"` };
}

/** Where the admin API may be. On its usual port, Microsoft's emulator speaks only AMQP, and has the API on 5300. */
export function adminAddressesOf(own: ConnectionString): ConnectionString[] {
  const host = /^Endpoint=sb:\/\/([\w.-]+|\[[^\]]+\])(:5672)?\//.exec(own.text);
  if (!own.isEmulator || host === null) return [own];
  return [5672, 5300].map((port) => ({
    ...own,
    text: own.text.replace(host[0], `Endpoint=sb://${host[1]}:${port}/`),
  }));
}
