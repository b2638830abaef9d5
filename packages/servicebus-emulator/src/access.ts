import { createHmac } from "node:crypto";
import { BrokerError } from "./broker-error.js";
import { entityPathOf } from "./broker/entity-path.js";

/** What a shared access key may do. */
export type AccessRight = "Manage" | "Send" | "Listen";

export const ALL_RIGHTS = ["Manage", "Send", "Listen"] as const;

export interface Grant {
  /** Asked at each use, since an entity's key can be changed, and opens no other entity. */
  rightsAt(path: string): readonly AccessRight[];
  /** By this machine's clock, so that `clockSkew` locks nobody out. */
  readonly expiresAt: number;
}

/** An authorization rule, of the namespace or of an entity. */
export interface Key {
  readonly name: string;
  /** The primary, and any secondary. */
  readonly values: readonly [string, ...string[]];
  readonly rights: readonly AccessRight[];
}

interface KeyHolder {
  keysAt(path: string): readonly Key[];
}

// Fixed, so that a connection string outlives a restart. The first is the one Microsoft's emulator documents.
const KEYS: readonly Key[] = [
  { name: "RootManageSharedAccessKey", values: ["SAS_KEY_VALUE"], rights: ALL_RIGHTS },
  { name: "SendListen", values: ["SEND_LISTEN_KEY_VALUE"], rights: ["Send", "Listen"] },
  { name: "Send", values: ["SEND_KEY_VALUE"], rights: ["Send"] },
  { name: "Listen", values: ["LISTEN_KEY_VALUE"], rights: ["Listen"] },
];

const AMQPS_PORT = 5671;
const SIGNATURE_PREFIX = "SharedAccessSignature ";
const SIGNATURE_LIFETIME = 86_400;

export function connectionStringFor(port: number, rights: readonly AccessRight[]): string {
  const { name, values } = weakestKeyWith(rights);
  return connectionString(port, `SharedAccessKeyName=${name};SharedAccessKey=${values[0]}`);
}

/** Without `UseDevelopmentEmulator`, so that clients use TLS. Python's takes no port, so the usual one is left out. */
export function tlsConnectionString(port: number): string {
  const { name, values } = weakestKeyWith(["Manage"]);
  return `Endpoint=sb://localhost${port === AMQPS_PORT ? "" : `:${port}`};SharedAccessKeyName=${name};SharedAccessKey=${values[0]}`;
}

export function signatureFor(port: number, path: string, rights: readonly AccessRight[]): string {
  const { name, values } = weakestKeyWith(rights);
  const resource = encodeURIComponent(`sb://127.0.0.1:${port}/${path}`);
  const expiry = Math.floor(Date.now() / 1000) + SIGNATURE_LIFETIME;
  const signature = encodeURIComponent(sign(values[0], `${resource}\n${expiry}`));
  const token = `${SIGNATURE_PREFIX}sr=${resource}&sig=${signature}&se=${expiry}&skn=${name}`;
  return connectionString(port, `SharedAccessSignature=${token}`);
}

function weakestKeyWith(rights: readonly AccessRight[]): Key {
  return KEYS.findLast((key) => rights.every((right) => key.rights.includes(right)))!;
}

function connectionString(port: number, credential: string): string {
  return `Endpoint=sb://127.0.0.1:${port};${credential};UseDevelopmentEmulator=true`;
}

function sign(key: string, text: string): string {
  return createHmac("sha256", key).update(text).digest("base64");
}

/** Verifies a shared access signature for `path`. Any other token passes as a bearer token with every right. */
export function authenticate(token: string | undefined, path: string, entities: KeyHolder): Grant {
  if (!token) throw new BrokerError("unauthorized", "MissingToken: The request carries no token.");
  if (!token.startsWith(SIGNATURE_PREFIX)) return { rightsAt: () => ALL_RIGHTS, expiresAt: Infinity };

  const query = token.slice(SIGNATURE_PREFIX.length);
  const fields = new URLSearchParams(query);
  // The signature covers the resource as the client escaped it, and clients escape differently.
  const signed = `${/(?:^|&)sr=([^&]*)/.exec(query)?.[1]}\n${fields.get("se")}`;
  const signerAt = (place: string): Key | undefined =>
    [...KEYS, ...entities.keysAt(place)].find(
      ({ name, values }) =>
        name === fields.get("skn") && values.some((value) => sign(value, signed) === fields.get("sig")),
    );
  if (!signerAt(path)) {
    throw new BrokerError("unauthorized", "InvalidSignature: The token has an invalid signature.");
  }
  const expiresAt = Number(fields.get("se")) * 1000;
  if (!(expiresAt > Date.now())) throw new BrokerError("unauthorized", "ExpiredToken: The token is expired.");
  const scope = entityPathOf(fields.get("sr") ?? "").toLowerCase();
  if (scope !== "" && !`${path.toLowerCase()}/`.startsWith(`${scope}/`)) {
    throw new BrokerError("unauthorized", "InvalidAudience: The token is for another entity.");
  }
  return { rightsAt: (place) => signerAt(place)?.rights ?? [], expiresAt };
}

export function requireRight(grant: Grant | undefined, right: AccessRight, path: string): void {
  const rights = grant && grant.expiresAt > Date.now() ? grant.rightsAt(path) : [];
  if (rights.includes(right) || rights.includes("Manage")) return;
  throw new BrokerError(
    "unauthorized",
    `Unauthorized access. '${right}' claim(s) are required to perform this operation. Resource: '${path}'.`,
  );
}
