import type { VNode } from "preact";
import type { Choice, Failures, Group } from "../../src/api.js";
import { Badge, Card, Empty, ErrorText, Time, TypeName } from "../parts/basics.js";
import { labelsOf, Selection, usePicks } from "../parts/picks.js";
import { Removal } from "../parts/removal.js";
import { link, type Route } from "../route.js";
import type { Params } from "../server.js";
import { useSession } from "../session.js";
import { counted, figure, visible } from "../words.js";

interface ListsProps {
  readonly failures: Failures;
  /** What `failures` answers. An action goes by this, and not by the address, which may be a step ahead. */
  readonly asked: Omit<Choice, "seen" | "count">;
  readonly query: Route["query"];
}

interface ListProps {
  readonly failures: Failures;
  /** Every message that matches. */
  readonly all: Choice;
  /** The address of this screen with some changes, or of one of its messages. */
  readonly to: (changes: Params, ref?: string) => string;
}

const PAGE = 50;

/** The causes, and below them the messages. */
export function FailureLists({
  failures,
  asked: { endpoint, text, group, since },
  query,
}: ListsProps): VNode {
  const { seen, matching, matchingExactly, total } = failures;
  const all = { endpoint, text, group, since, seen, count: matching };
  const to: ListProps["to"] = (changes, ref) =>
    link(["failures", endpoint, ...(ref ? [ref] : [])], { ...query, ...changes });
  const props = { failures, all, to };
  return (
    <>
      {matchingExactly > 0 && matchingExactly < matching && (
        <a class="hint" href={to({ text: `"${text?.trim()}"`, offset: undefined })}>
          Show only the {figure(matchingExactly)} with exactly “{visible(text?.trim() ?? "")}”
        </a>
      )}
      {failures.groups.length > 0 && <Causes {...props} isExpanded={query.groups === "all"} />}
      {matching > 0 ? (
        <Messages {...props} />
      ) : (
        <Empty
          title="No message matches"
          text={`There ${total === 1 ? "is" : "are"} ${counted(total, "other")}`}
        >
          <a href={link(["failures", endpoint])}>Show all</a>
        </Empty>
      )}
    </>
  );
}

function Causes({ failures, all, to, isExpanded }: ListProps & { readonly isExpanded: boolean }): VNode {
  const { groups, groupCount } = failures;
  return (
    <Card title="Causes" note={counted(groupCount, "group")}>
      <table class="causes">
        <thead>
          <tr>
            <th class="number">Count</th>
            <th>Cause</th>
            <th>First seen</th>
            <th>Last seen</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {groups.map((each) => {
            const { group, count, newCount, error, rootCause, type } = each;
            const isChosen = group === all.group;
            return (
              <tr key={group} class={isChosen ? "chosen" : ""}>
                <td class="number">
                  <span class="figure">{figure(count)}</span>
                </td>
                <th scope="row">
                  <a
                    class="clamp"
                    href={to({ group: isChosen ? undefined : group, offset: undefined })}
                    aria-current={isChosen}
                  >
                    <ErrorText error={error} />
                  </a>
                  <small class="clamp">
                    {newCount > 0 && <Badge tone="warn">{figure(newCount)} new</Badge>}{" "}
                    <TypeName type={type} />
                    {rootCause && ` · caused by ${visible(`${rootCause.name}: ${rootCause.message}`)}`}
                  </small>
                </th>
                <td data-label="First seen" class="time">
                  <Time at={each.first} />
                </td>
                <td data-label="Last seen" class="time">
                  <Time at={each.last} />
                </td>
                <td>
                  <div class="actions">
                    <Removal choice={{ ...all, group, count }} subject={describe(all, each)} />
                  </div>
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {groups.length < groupCount && (
        <footer>
          {isExpanded ? (
            <span class="muted">
              These are the {figure(groups.length)} largest. Search to find the others.
            </span>
          ) : (
            <a href={to({ groups: "all" })}>Show {figure(groupCount - groups.length)} more</a>
          )}
        </footer>
      )}
    </Card>
  );
}

function Messages({ failures, all, to }: ListProps): VNode {
  const { readOnly } = useSession().state;
  const { rows, offset, matching, total, groups } = failures;
  const { endpoint, seen } = all;
  const picks = usePicks(`failures ${endpoint}`);
  const { picked, box } = picks;
  const cause = groups.find(({ group }) => group === all.group);
  const note = (
    <>
      {matching === total ? figure(total) : `${figure(matching)} of ${figure(total)}`}
      {cause && " with this cause · "}
      {cause && <a href={to({ group: undefined, offset: undefined })}>Show every cause</a>}
    </>
  );
  const shown = rows.map(({ failure, id }) => ({ name: failure, label: id }));
  const selection = picked.length > 0 && (
    <Selection picks={picks} shown={shown}>
      <Removal
        choice={{ endpoint, seen, refs: picked.map(({ name }) => name), count: picked.length }}
        subject={labelsOf(picked)}
        suffix={`${figure(picked.length)} selected`}
        started={picks.clear}
      />
    </Selection>
  );
  const actions = <Removal choice={all} subject={describe(all, cause)} suffix={`all ${figure(matching)}`} />;
  return (
    <Card title="Messages" note={note} selection={selection} actions={actions}>
      <table class="rows">
        <thead>
          <tr>
            {!readOnly && <td class="pick">{box(shown, "Select this page")}</td>}
            <th class="name">Id</th>
            <th class="name">Correlation id</th>
            <th class="name">Type</th>
            <th>Error</th>
            <th class="time">Failed</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ ref, failure, id, correlationId, type, error, failedAt, isNew }) => (
            <tr key={ref} class={picks.has(failure) ? "chosen" : ""}>
              {!readOnly && (
                <td class="pick">{box([{ name: failure, label: id }], `Select ${visible(id)}`)}</td>
              )}
              <th scope="row" class="line">
                <a href={to({}, ref)}>{visible(id) || ref}</a>
              </th>
              <td class="line muted" data-prefix="Correlation id" title={correlationId}>
                {correlationId && visible(correlationId)}
              </td>
              <td class="line">
                <TypeName type={type} />
              </td>
              <td class="line">
                {isNew && <Badge tone="warn">New</Badge>} <ErrorText error={error} />
              </td>
              <td class="time">
                <Time at={failedAt} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {matching > PAGE && (
        <footer>
          <span class="muted">
            {figure(offset + 1)} to {figure(offset + rows.length)} of {figure(matching)}
          </span>
          <nav class="actions" aria-label="Pages">
            {offset > 0 && <a href={to({ offset: Math.max(0, offset - PAGE) || undefined })}>Newer</a>}
            {offset + PAGE < matching && <a href={to({ offset: offset + PAGE })}>Older</a>}
          </nav>
        </footer>
      )}
    </Card>
  );
}

function describe({ text, since }: Choice, group: Group | undefined): string {
  const parts = [
    group && `${group.error.name}: ${group.error.message}`,
    text && `Those that match: ${text}`,
    since && "Only those in the chosen time",
  ];
  return parts.filter(Boolean).join("\n") || "Every message in the list, whatever its cause";
}
