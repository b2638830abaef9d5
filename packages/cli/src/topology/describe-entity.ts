import type { BrokerEntity } from "@ackord/core";
import { printable, printableBlock } from "@ackord/core/safe-text";

export function describeEntity({ kind, name, properties }: BrokerEntity, prefix = ""): string {
  const settings = flatten(properties).join(", ");
  return `${printable(`${prefix}${kind} ${name}`)}\n${settings && printableBlock(settings, "    ")}`;
}

function flatten(properties: object): string[] {
  return Object.entries(properties).flatMap(([name, value]: [string, unknown]) => {
    if (value === undefined) return [];
    const isTable = typeof value === "object" && value !== null && !Array.isArray(value);
    return isTable ? flatten(value) : [`${name}=${JSON.stringify(value)}`];
  });
}
