import type { ClientName } from "../contender/protocol.js";
import { LABELS, medianOf, type Results, rounded } from "./figures.js";

const PANELS = [
  ["publish/quorum/256B/100", "RabbitMQ quorum queue: confirmed publishes, 100 at once"],
  ["consume/quorum/256B/100", "RabbitMQ quorum queue: consuming, prefetch 100"],
  ["publish/emulator/256B/100", "Service Bus emulator: sends, 100 at once"],
  ["consume/emulator/256B/16", "Service Bus emulator: receiving, concurrency 16"],
] as const;

const WIDTH = 720;
const ROW = 20;
const MARGIN = 16;
const BAR_LEFT = 200;
const BAR_WIDTH = 440;

/** Bars of messages a second, all on one scale. */
export function chart({ cases }: Results): string {
  const panels = PANELS.filter(([name]) => cases[name]).map(([name, title]) => {
    const result = cases[name]!;
    const clients = Object.keys(result) as ClientName[];
    return {
      title,
      bars: clients.map((client) => ({ client, speed: medianOf(result, client, "perSecond") })),
    };
  });
  const fastest = Math.max(...panels.flatMap(({ bars }) => bars.map(({ speed }) => speed)));
  let y = MARGIN + 10;
  const shapes = [`<text x="${MARGIN}" y="${y}" fill="#59636e">Messages a second, 256 bytes each</text>`];
  for (const { title, bars } of panels) {
    shapes.push(`<text x="${MARGIN}" y="${(y += ROW * 1.5)}" font-weight="bold">${title}</text>`);
    for (const { client, speed } of bars.toSorted((a, b) => b.speed - a.speed)) {
      const width = Math.round((speed / fastest) * BAR_WIDTH);
      const colour = client.startsWith("ackord") ? "#0969da" : "#afb8c1";
      y += ROW;
      shapes.push(
        `<text x="${BAR_LEFT - 8}" y="${y}" text-anchor="end">${LABELS[client]}</text>`,
        `<rect x="${BAR_LEFT}" y="${y - 12}" width="${width}" height="15" fill="${colour}"/>`,
        `<text x="${BAR_LEFT + width + 6}" y="${y}">${rounded(speed)}</text>`,
      );
    }
  }
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${y + MARGIN}" font-family="sans-serif" font-size="13">`,
    `<rect width="100%" height="100%" fill="#fff"/>`,
    ...shapes,
    "</svg>\n",
  ].join("\n");
}
