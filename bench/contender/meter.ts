import { readFileSync } from "node:fs";
import { createHistogram } from "node:perf_hooks";
import type { Measurement } from "./protocol.js";

/** Measures this process from its construction until `read`. */
export class Meter {
  readonly #started = performance.now();
  readonly #cpu = process.cpuUsage();
  readonly #latencies = createHistogram();

  latency(milliseconds: number): void {
    this.#latencies.record(Math.max(1, Math.round(milliseconds * 1000)));
  }

  read(messages: number): Measurement {
    const seconds = (performance.now() - this.#started) / 1000;
    const { user, system } = process.cpuUsage(this.#cpu);
    const latencies = this.#latencies;
    return {
      messages,
      perSecond: messages / seconds,
      cpu: (user + system) / messages,
      peakMemory: peakMemory(),
      ...(latencies.count > 0 && {
        p50: latencies.percentile(50) / 1000,
        p99: latencies.percentile(99) / 1000,
      }),
    };
  }
}

/** `process.resourceUsage()` will not do: a child's peak there starts at the size of its parent. */
function peakMemory(): number {
  return Number(/^VmHWM:\s*(\d+) kB/m.exec(readFileSync("/proc/self/status", "utf8"))?.[1]) * 1024;
}
