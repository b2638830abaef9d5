import { BrokerError } from "../broker-error.js";
import {
  composite,
  decode,
  described,
  encode,
  entriesOf,
  fieldsOf,
  textOf,
  types,
  type Value,
} from "../wire/codec.js";
import { Section, splitSections } from "../wire/split-sections.js";

/** A message to `$cbs` or to an entity's `$management` node. */
export interface Request {
  readonly id: Value | undefined;
  readonly replyTo: string | undefined;
  readonly operation: string;
  readonly properties: ReadonlyMap<string, Value>;
  readonly body: Value | undefined;
}

/** The entries of a management request. */
export type Body = ReadonlyMap<string, Value>;

export interface Reply {
  readonly status: number;
  readonly body?: object;
}

export function readRequest(message: Buffer): Request {
  const sections = new Map(splitSections(message).map(({ code, bytes }) => [code, decode(bytes).value]));
  const [id, , , , replyTo] = fieldsOf(sections.get(Section.properties));
  // The id is echoed, perhaps much later, so one that does not encode again must fail here.
  if (id) encode(id);
  const properties = entriesOf(sections.get(Section.applicationProperties));
  const operation = textOf(properties.get("operation")) ?? "";
  return { id, replyTo: textOf(replyTo), operation, properties, body: sections.get(Section.value) };
}

/** The two kinds of node spell the same three properties differently. */
const KEYS = {
  cbs: ["status-code", "status-description", "error-condition"],
  management: ["statusCode", "statusDescription", "errorCondition"],
} as const;

export function encodeReply(node: keyof typeof KEYS, request: Request, reply: Reply | BrokerError): Buffer {
  const [status, description, condition] = KEYS[node];
  const failed = reply instanceof BrokerError;
  const properties = {
    [status]: types.wrap_int(reply.status),
    [description]: failed ? reply.message : "OK",
    ...(failed && { [condition]: types.wrap_symbol(reply.condition) }),
  };
  return encode(
    composite(Section.properties, [undefined, undefined, undefined, undefined, undefined, request.id]),
    described(Section.applicationProperties, types.wrap_map(properties)),
    described(Section.value, types.wrap(failed ? undefined : reply.body)),
  );
}
