import type { ComponentChildren, VNode } from "preact";
import type { ErrorLine } from "../../src/api.js";
import type { ServerError } from "../server.js";
import { useSession } from "../session.js";
import { exact, figure, relative, sentence, visible } from "../words.js";

export type Tone = "good" | "warn" | "bad" | "plain";

const ICONS = {
  good: "M5 12.5l4.5 4.5L19 7.5",
  warn: "M12 3.5L2.5 20h19L12 3.5zM12 10v4.5M12 17.2v.1",
  bad: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7.5V13M12 16.3v.1",
  plain: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v5.5M12 7.7v.1",
  close: "M6 6l12 12M18 6L6 18",
  theme: "M20 14.5A8.5 8.5 0 019.5 4a8.5 8.5 0 1010.5 10.5z",
};

export function Icon({ name }: { readonly name: keyof typeof ICONS }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

interface Statement {
  readonly tone?: Tone;
  readonly title: string;
  readonly text?: string | undefined;
  /** What can be done about it. */
  readonly children?: ComponentChildren;
}

export function Notice({ tone = "plain", title, text, children }: Statement): VNode {
  return (
    <div class={`notice ${tone}`} role={tone === "bad" ? "alert" : "status"}>
      <Icon name={tone} />
      <p>
        <strong>{sentence(title)}</strong> {text && sentence(text)}
      </p>
      {children}
    </div>
  );
}

/** Stands where there is nothing to show. */
export function Empty({ tone = "plain", title, text, children }: Statement): VNode {
  return (
    <div class={`card empty ${tone}`} role={tone === "bad" ? "alert" : undefined}>
      <Icon name={tone} />
      <h2>{title}</h2>
      {text && <p>{sentence(text)}</p>}
      {children}
    </div>
  );
}

export function Loading({ text = "Loading…" }: { readonly text?: string }): VNode {
  return (
    <div class="card empty" role="status">
      <span class="spinner" />
      <p>{text}</p>
    </div>
  );
}

interface AwaitedProps {
  /** Such as "the outbox". */
  readonly subject: string;
  readonly answer: { readonly error: ServerError | undefined; readonly reload: () => void };
}

/** Stands for an answer that has not come, or says why it will not. */
export function Awaited({ subject, answer: { error, reload } }: AwaitedProps): VNode {
  if (!error) return <Loading text={`Reading ${subject}…`} />;
  if (error.status === 404) return <Empty title="Not found" text={error.message} />;
  return (
    <Empty tone="bad" title={`Cannot read ${subject}`} text={error.message}>
      <button onClick={reload}>Try again</button>
    </Empty>
  );
}

export function Badge({
  tone = "plain",
  children,
}: {
  readonly tone?: Tone;
  readonly children: ComponentChildren;
}): VNode {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export function Time({ at }: { readonly at: number | undefined }): VNode {
  const { now } = useSession().state;
  if (at === undefined) return <span class="muted">not recorded</span>;
  return (
    <time dateTime={new Date(at).toISOString()} title={exact(at)}>
      {relative(at, now)}
    </time>
  );
}

export function ErrorText({ error }: { readonly error: ErrorLine }): VNode {
  return (
    <>
      <span class="error-name">{visible(error.name)}</span> <bdi>{visible(error.message)}</bdi>
    </>
  );
}

export function TypeName({ type }: { readonly type: string | undefined }): VNode {
  return type === undefined ? <span class="muted">no type</span> : <code>{visible(type)}</code>;
}

/** Labelled values. One that is missing is left out. */
export function Facts({
  facts,
}: {
  readonly facts: readonly (readonly [string, ComponentChildren])[];
}): VNode {
  return (
    <dl class="facts">
      {facts
        .filter(([, value]) => value !== undefined)
        .map(([label, value]) => (
          <div key={label}>
            <dt>{visible(label)}</dt>
            <dd>{typeof value === "string" ? visible(value) : value}</dd>
          </div>
        ))}
    </dl>
  );
}

interface CardProps {
  readonly title: string;
  readonly note?: ComponentChildren;
  /** Stands in place of `note` and `actions`, while rows are ticked. */
  readonly selection?: ComponentChildren;
  readonly actions?: ComponentChildren;
  readonly children: ComponentChildren;
}

export function Card({ title, note, selection, actions, children }: CardProps): VNode {
  return (
    <section class="card" aria-label={title} tabIndex={-1}>
      <header>
        <h2>{title}</h2>
        {selection || (
          <>
            <span class="muted">{note}</span>
            <div class="actions">{actions}</div>
          </>
        )}
      </header>
      {children}
    </section>
  );
}

/** A count, in its tone unless it is nothing. */
export function Count({
  value,
  tone = "bad",
  suffix,
}: {
  readonly value: number | undefined;
  readonly tone?: Tone;
  readonly suffix?: string;
}): VNode {
  return (
    <span class={value ? `figure ${tone}` : "figure muted"}>
      {figure(value)}
      {suffix}
    </span>
  );
}

/** A message's type, and where it goes. */
export function Destination({
  type,
  endpoint,
}: {
  readonly type: string | undefined;
  readonly endpoint: string | undefined;
}): VNode {
  return (
    <>
      <TypeName type={type} />
      <small>{endpoint === undefined ? "published" : `sent to ${visible(endpoint)}`}</small>
    </>
  );
}
