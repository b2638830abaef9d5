import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Body } from "../../src/api.js";
import { counted, visible } from "../words.js";

const TOKEN = /("[^"\\\n]*(?:\\.[^"\\\n]*)*":?|\[hidden-\d+\]|-?\d[\d.eE+-]*|true|false|null)/;
/** More than this would make the page slow. */
const MAX_COLOURED = 50_000;

export function bodyNote({ format, bytes, isCut, hasSecrets }: Body): string {
  const notes = [format === "json" ? "JSON" : format, counted(bytes, "byte")];
  return [
    ...notes,
    ...(isCut ? ["only the start is shown"] : []),
    ...(hasSecrets ? ["secrets are hidden"] : []),
  ].join(" · ");
}

export function Code({ body: { format, text } }: { readonly body: Body }): VNode {
  const content = useMemo(() => {
    const shown = visible(text);
    if (format !== "json" || shown.length > MAX_COLOURED) return shown;
    return shown
      .split(TOKEN)
      .map((part, at) => (at % 2 === 0 ? part : <span class={kindOf(part)}>{part}</span>));
  }, [format, text]);
  return (
    <pre class={`code ${format}`} tabIndex={0}>
      {text === "" ? <span class="muted">It is empty.</span> : content}
    </pre>
  );
}

function kindOf(token: string): string {
  return token.endsWith(":") ? "key" : token.startsWith('"') ? "string" : "literal";
}
