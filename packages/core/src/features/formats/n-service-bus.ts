import { asText } from "../../message/wire-headers.js";
import type { Format } from "../../message/format.js";
import { type FormatOptions, typeNames } from "./type-names.js";

/** Reads NServiceBus's headers. A type is named by its full name in .NET, as `"Shop.Events.OrderPlaced"`. */
export function nServiceBus(options: FormatOptions = {}): Format {
  const typeFor = typeNames("nServiceBus", options, fullName);
  return {
    name: "NServiceBus",
    read({ headers }, reading) {
      const header = (name: string): string | undefined => asText(headers[`NServiceBus.${name}`]);
      const names = header("EnclosedMessageTypes");
      if (!names) return undefined;
      const id = header("MessageId");
      return {
        type: typeFor(names.split(";"), reading),
        id,
        identity: id,
        correlationId: header("CorrelationId"),
        contentType: header("ContentType"),
      };
    },
  };
}

/** Drops the assembly and its version, which change with each release. A generic type has them inside too. */
function fullName(qualified: string): string {
  return qualified.replace(/,(?!\[)[^\]]*/g, "").trim();
}
