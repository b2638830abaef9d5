import { XMLBuilder, XMLParser } from "fast-xml-parser";
import { z } from "zod";
import { BrokerError } from "../broker-error.js";

const ATOM = "http://www.w3.org/2005/Atom";
const NAMESPACES = {
  "@xmlns": "http://schemas.microsoft.com/netservices/2010/10/servicebus/connect",
  "@xmlns:i": "http://www.w3.org/2001/XMLSchema-instance",
};

const parser = new XMLParser({
  attributeNamePrefix: "@",
  ignoreAttributes: false,
  removeNSPrefix: true,
  parseTagValue: false,
  trimValues: false,
  htmlEntities: true,
});
const builder = new XMLBuilder({ attributeNamePrefix: "@", ignoreAttributes: false });
const envelope = z.object({ entry: z.object({ content: z.record(z.string(), z.unknown()) }) });

/** Anything that the admin API describes. */
export interface Resource {
  readonly path: string;
  readonly name: string;
  /** The name of the description's element. */
  readonly element: string;
  readonly description: object;
}

/** The descriptions in a request's entry, by element name. */
export function readEntry(xml: string): Record<string, unknown> {
  if (xml.includes("<!DOCTYPE")) throw new BrokerError("bad-argument", "A document type is not allowed.");
  let document: unknown;
  try {
    document = parser.parse(xml, true);
  } catch {
    throw new BrokerError("bad-argument", "The request's body is not well-formed XML.");
  }
  return validate(envelope, document).entry.content;
}

export function validate<Output>(schema: z.ZodType<Output>, element: unknown): Output {
  const result = schema.safeParse(element);
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`);
  throw new BrokerError("bad-argument", `The description is invalid. ${problems.join("; ")}`);
}

/** An element's children, without the empty ones, which mean the same as missing ones. */
export function childrenOf(element: unknown): Record<string, unknown> {
  const children = typeof element === "object" && element !== null ? Object.entries(element) : [];
  const isEmpty = (child: unknown): boolean =>
    child === "" || (child as Record<string, unknown>)["@nil"] === "true";
  return Object.fromEntries(children.filter(([, child]) => !isEmpty(child)));
}

/** An element's children of one name. The parser gives an array only when there are several. */
export function listOf(element: unknown, name: string): unknown[] {
  return [childrenOf(element)[name] ?? []].flat();
}

export function writeEntry(origin: string, resource: Resource): string {
  return builder.build({ entry: { "@xmlns": ATOM, ...entryOf(origin, resource) } });
}

export function writeFeed(url: URL, resources: readonly Resource[], next?: URL): string {
  const link = [
    { "@rel": "self", "@href": url.href },
    ...(next ? [{ "@rel": "next", "@href": next.href }] : []),
  ];
  const entry = resources.map((resource) => entryOf(url.origin, resource));
  return builder.build({ feed: { "@xmlns": ATOM, title: url.pathname, id: url.href, link, entry } });
}

export function writeError({ status, message }: BrokerError): string {
  return builder.build({ Error: { Code: status, Detail: message } });
}

function entryOf(origin: string, { path, name, element, description }: Resource): object {
  return {
    id: `${origin}/${path}`,
    title: { "@type": "text", "#text": name },
    content: { "@type": "application/xml", [element]: { ...NAMESPACES, ...description } },
  };
}
