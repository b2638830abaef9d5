import type { VNode } from "preact";
import type { Page } from "../../src/api.js";
import { link, type Route } from "../route.js";
import { type Answer, type Params, useAnswer } from "../server.js";
import { useSession } from "../session.js";
import { Empty } from "./basics.js";

/** A screen that lists rows of the database. Its search and its page are in the address. */
export interface ListProps {
  readonly route: Route;
}

const REFRESH = 2_000;
/** A sorted list reads every match. */
const SORTED_REFRESH = 15_000;

/** The page that led to each one. A page that was opened by its address knows only the way to the first. */
const earlier = new Map<string, string | undefined>();

/** The page that the address names, kept fresh. */
export function usePage<Row>(path: string, { query }: Route, params: Params = {}): Answer<Page<Row>, Params> {
  return useAnswer<Page<Row>>({
    path,
    params: () => ({ ...params, after: query.after }),
    keys: [JSON.stringify(query), useSession().progress],
    every: () => (params.order ? SORTED_REFRESH : REFRESH),
  });
}

export function Pager({
  route: { path, query },
  page: { next },
}: ListProps & { readonly page: Page<unknown> }): VNode | null {
  const { after } = query;
  if (after === undefined && next === undefined) return null;
  const to = (place: string | undefined): string => link(path, { ...query, after: place });
  const previous = after && earlier.get(after);
  return (
    <footer>
      <nav class="actions" aria-label="Pages">
        {previous && <a href={to(undefined)}>First</a>}
        {after && <a href={to(previous)}>{earlier.has(after) ? "Previous" : "First"}</a>}
        {next && (
          <a href={to(next)} onClick={() => earlier.set(next, after)}>
            Next
          </a>
        )}
      </nav>
    </footer>
  );
}

/** A text field, or with `options`, a list to choose from. The first option has the value `""`. */
export interface Field {
  readonly name: string;
  readonly label: string;
  readonly options?: Readonly<Record<string, string>>;
  readonly suggestions?: readonly string[];
}

/** A form whose fields are those of the address. */
export function Filters({
  route: { path, query },
  fields,
}: ListProps & { readonly fields: readonly Field[] }): VNode {
  return (
    <form
      class="search"
      role="search"
      onSubmit={(event) => {
        event.preventDefault();
        const given = [...new FormData(event.currentTarget)].map(([name, value]) => [
          name,
          (value as string).trim(),
        ]);
        location.hash = link(path, Object.fromEntries(given));
      }}
    >
      {fields.map(({ name, label, options, suggestions }) => {
        const value = query[name] ?? "";
        // A field shows the address's value when that changes, and otherwise keeps what is being typed.
        const ref = (field: HTMLInputElement | HTMLSelectElement | null): void => {
          if (field && field.dataset.shown !== value) field.value = field.dataset.shown = value;
        };
        return options ? (
          <select
            key={name}
            ref={ref}
            name={name}
            aria-label={label}
            onChange={(event) => event.currentTarget.form?.requestSubmit()}
          >
            {Object.entries(options).map(([option, text]) => (
              <option key={option} value={option}>
                {text}
              </option>
            ))}
          </select>
        ) : (
          <>
            <input
              key={name}
              ref={ref}
              name={name}
              aria-label={label}
              placeholder={label}
              list={`${name}-list`}
              autocapitalize="off"
            />
            <datalist id={`${name}-list`}>
              {suggestions?.map((each) => (
                <option key={each} value={each} />
              ))}
            </datalist>
          </>
        );
      })}
      {fields.some(({ options }) => !options) && <button>Find</button>}
    </form>
  );
}

/** Stands for a page with no rows. `children` say what it means when there is no search either. */
export function NoRows({
  route: { path, query },
  children,
}: ListProps & { readonly children: VNode }): VNode {
  if (!Object.values(query).some(Boolean)) return children;
  return (
    <Empty title={query.after ? "There are no more" : "Nothing matches"}>
      <a href={link(path)}>Start again</a>
    </Empty>
  );
}
