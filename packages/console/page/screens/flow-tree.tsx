import type { ComponentChildren, VNode } from "preact";
import type { Flow, FlowHandling, FlowLine, FlowMessage } from "../../src/trace/trace-api.js";
import { Badge, Card, ErrorText, type Tone, TypeName } from "../parts/basics.js";
import { link } from "../route.js";
import { counted, exact, figure, visible } from "../words.js";

const TONES: Readonly<Record<string, Tone>> = {
  handled: "good",
  retried: "warn",
  expired: "warn",
  discarded: "warn",
  deleted: "warn",
  parked: "bad",
  failed: "bad",
};

interface Context {
  readonly flow: Flow;
  /** The id to point out. */
  readonly sought: string;
}

/** One flow, as a tree whose lines also stand on one time axis. */
export function FlowTree(context: Context): VNode {
  const { root, from, messages, parked, open } = context.flow;
  const marks = (
    <>
      {parked > 0 && <Badge tone="bad">{figure(parked)} parked</Badge>}
      {open > 0 && <Badge>{figure(open)} open</Badge>}
    </>
  );
  return (
    <Card title={visible(root.id)} note={`${counted(messages)}, from ${exact(from)}`} actions={marks}>
      <ul class="flow">
        <Message message={root} depth={0} {...context} />
      </ul>
    </Card>
  );
}

/** Below this depth the tree is indented no further, so that it fits a phone. */
const INDENTED = 4;

function Message({
  message,
  depth,
  ...context
}: Context & { readonly message: FlowMessage; readonly depth: number }): VNode {
  const { id, type, handlings } = message;
  return (
    <li class={depth < INDENTED ? undefined : "deep"}>
      <Line line={message} flow={context.flow} isSought={id === context.sought}>
        <TypeName type={type} /> <bdi class="muted">{visible(id)}</bdi>
      </Line>
      {handlings.length > 0 && (
        <ul>
          {handlings.map((handling) => (
            <Handling key={handling.endpoint} id={id} handling={handling} depth={depth} {...context} />
          ))}
        </ul>
      )}
    </li>
  );
}

interface HandlingProps extends Context {
  readonly id: string;
  readonly handling: FlowHandling;
  readonly depth: number;
}

function Handling({ id, handling, depth, ...context }: HandlingProps): VNode {
  const { endpoint, isParked, steps, sent, unlisted } = handling;
  const lastParking = isParked ? steps.findLastIndex(({ outcome }) => outcome === "parked") : undefined;
  return (
    <li>
      {steps.map((step, index) => {
        const { outcome, duration, error, instance } = step;
        const tone = TONES[outcome] ?? "plain";
        return (
          <Line key={index} line={step} flow={context.flow} tone={tone} duration={duration}>
            <strong>{visible(endpoint)}</strong> <Badge tone={tone}>{outcome}</Badge>{" "}
            {index === lastParking && (
              <a href={link(["failures", endpoint], { text: `"${id}"` })}>Find the parked message</a>
            )}
            {instance !== undefined && <a href={link(["sagas", endpoint, instance])}>Instance</a>}
            {error && (
              <p>
                <ErrorText error={error} />
              </p>
            )}
          </Line>
        );
      })}
      {sent.length + unlisted > 0 && (
        <ul>
          {sent.map((message, index) => (
            <Message key={index} message={message} depth={depth + 1} {...context} />
          ))}
          {unlisted > 0 && <li class="flow-line muted">and {counted(unlisted)} more</li>}
        </ul>
      )}
    </li>
  );
}

interface LineProps {
  readonly line: FlowLine;
  readonly flow: Flow;
  readonly tone?: Tone;
  readonly duration?: number;
  readonly isSought?: boolean;
  readonly children: ComponentChildren;
}

function Line({
  line: { at, offset, details },
  flow: { from, to },
  tone,
  duration = 0,
  isSought,
  children,
}: LineProps): VNode {
  const share = (time: number): number => (100 * Math.max(0, time - from)) / Math.max(1, to - from);
  return (
    <div class={isSought ? "flow-line sought" : "flow-line"}>
      <div>
        {children}
        {details.length > 0 && <small>{visible(details.join(" · "))}</small>}
      </div>
      {at !== undefined && (
        <>
          <time class="muted" dateTime={new Date(at).toISOString()} title={exact(at)}>
            {offset}
          </time>
          <span class="axis" aria-hidden="true">
            <span
              class={tone ?? "accent"}
              style={{ left: `${share(at - duration)}%`, right: `${100 - share(at)}%` }}
            />
          </span>
        </>
      )}
    </div>
  );
}
