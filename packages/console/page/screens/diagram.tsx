import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { EndpointState } from "../../src/api.js";
import { Badge } from "../parts/basics.js";
import { link } from "../route.js";
import { figure } from "../words.js";

/** The styles give each node a row of this height. */
const ROW = 44;

/** Types on the left, and the endpoints that handle them on the right. */
export function Diagram({ endpoints }: { readonly endpoints: readonly EndpointState[] }): VNode {
  const [focus, setFocus] = useState<{ readonly type?: string; readonly name?: string }>();
  const handlers = endpoints.filter(({ types }) => types?.length);
  const edges = handlers.flatMap(({ name, types = [] }, to) => types.map((type) => ({ type, name, to })));
  // A type stands near the endpoints that handle it, so that few lines cross.
  const types = [...Map.groupBy(edges, ({ type }) => type)]
    .map(([type, own]) => ({ type, middle: own.reduce((sum, { to }) => sum + to, 0) / own.length }))
    .sort((a, b) => a.middle - b.middle)
    .map(({ type }) => type);
  const height = ROW * Math.max(types.length, handlers.length);
  const y = (index: number, count: number): number => (height * (index + 0.5)) / count;

  return (
    <div class="diagram" onMouseLeave={() => setFocus(undefined)} onFocusOut={() => setFocus(undefined)}>
      <ul aria-label="Message types">
        {types.map((type) => (
          <li key={type} onMouseEnter={() => setFocus({ type })}>
            <code title={type}>{type}</code>
          </li>
        ))}
      </ul>
      <svg viewBox={`0 0 100 ${height}`} height={height} preserveAspectRatio="none" aria-hidden="true">
        {edges.map(({ type, name, to }) => {
          const [left, right] = [y(types.indexOf(type), types.length), y(to, handlers.length)];
          const isLit = focus?.type === type || focus?.name === name;
          return (
            <path
              key={`${type} ${name}`}
              class={isLit ? "lit" : ""}
              d={`M0 ${left}C50 ${left} 50 ${right} 100 ${right}`}
            />
          );
        })}
      </svg>
      <ul aria-label="Endpoints that handle them">
        {handlers.map(({ name, types: handled = [], parked }) => (
          <li key={name} onMouseEnter={() => setFocus({ name })} onFocusIn={() => setFocus({ name })}>
            <a href={link(["failures", name])} aria-label={`${name} handles ${handled.join(", ")}`}>
              <span>{name}</span> {parked ? <Badge tone="bad">{figure(parked)}</Badge> : null}
            </a>
          </li>
        ))}
      </ul>
    </div>
  );
}
