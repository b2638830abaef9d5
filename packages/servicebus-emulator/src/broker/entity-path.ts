import { unescape } from "node:querystring";
import { BrokerError } from "../broker-error.js";

/** The path in an address, which clients give as a URL or on its own. */
export function entityPathOf(address: string): string {
  const path = address.replace(/^(?:[a-z]+:\/\/[^/]*|[^/]*:\d+)/i, "").split("?", 1)[0]!;
  return unescape(path).split("/").filter(Boolean).join("/");
}

const NAME_RULES = {
  entity: { pattern: /^[a-z\d](?:[\w./-]*[a-z\d])?$/i, limit: 260, marks: ". - _ /" },
  child: { pattern: /^[a-z\d](?:[\w.-]*[a-z\d])?$/i, limit: 50, marks: ". - _" },
};

/** A child is a subscription or a rule. */
export function checkName(kind: keyof typeof NAME_RULES, name: string): void {
  const { pattern, limit, marks } = NAME_RULES[kind];
  if (name.length > limit || !pattern.test(name)) {
    throw new BrokerError(
      "bad-argument",
      `The name '${name}' is invalid. It may have up to ${limit} letters, digits and ${marks}, and must start and end with a letter or digit.`,
    );
  }
  if (/\/\/|\/subscriptions\//i.test(name)) {
    throw new BrokerError("bad-argument", `The name '${name}' has an empty or reserved segment.`);
  }
}
