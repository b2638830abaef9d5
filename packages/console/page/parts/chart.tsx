import type { VNode } from "preact";
import type { Point } from "../../src/api.js";
import { figure, span } from "../words.js";

const [WIDTH, HEIGHT, MARGIN] = [120, 28, 2];

interface TrendProps {
  readonly count: number | undefined;
  readonly points: readonly Point[];
  readonly tone: "accent" | "bad";
  /** Whether there may be more than `count`. */
  readonly isAtLeast?: boolean;
}

/** A count, and its course since the console started. The line has a gap wherever the count was not known. */
export function Trend({ count, points, tone, isAtLeast }: TrendProps): VNode {
  const [start = 0, end = 0] = [points[0]?.[0], points.at(-1)?.[0]];
  const peak = Math.max(0, ...points.map(([, value]) => value ?? 0));
  const runs: [number, number][][] = [[]];
  for (const [at, value] of points) {
    const y = HEIGHT - MARGIN - ((HEIGHT - 2 * MARGIN) * (value ?? 0)) / (peak || 1);
    if (value === null) runs.push([]);
    else if (end === start) runs.at(-1)?.push([0, y], [WIDTH, y]);
    else runs.at(-1)?.push([(WIDTH * (at - start)) / (end - start), y]);
  }
  const label = `At most ${figure(peak)} in the last ${span(end - start)}`;
  return (
    <span class="trend">
      <span class={count ? `figure ${tone}` : "figure muted"}>
        {figure(count)}
        {isAtLeast && <span title="The broker may not count those that are being read or replayed">+</span>}
      </span>
      <svg
        class={peak > 0 ? tone : "plain"}
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
      >
        <title>{label}</title>
        {runs
          .filter((run) => run.length > 0)
          .map((run) => (
            <>
              <polygon points={`${run[0]?.[0]},${HEIGHT} ${run.join(" ")} ${run.at(-1)?.[0]},${HEIGHT}`} />
              <polyline points={run.join(" ")} />
            </>
          ))}
      </svg>
    </span>
  );
}
