import { z } from "zod";

/** .NET's `TimeSpan.MaxValue`, which Service Bus uses for "never". */
const FOREVER = "P10675199DT2H48M5.4775807S";
const DAY = 86_400_000;
const UNITS = [365 * DAY, 30 * DAY, DAY, 3_600_000, 60_000, 1000];
const PATTERN =
  /^P(?!$)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)D)?(?:T(?!$)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?$/;

/** An XML duration, as milliseconds. */
export const timeSpan: z.ZodType<number, string> = z
  .string()
  .regex(PATTERN, "must be an ISO 8601 duration such as PT30S")
  .transform((text) => {
    const amounts = PATTERN.exec(text)!.slice(1);
    const total = UNITS.reduce((sum, unit, index) => sum + unit * Number(amounts[index] ?? 0), 0);
    return total >= 10_675_199 * DAY ? Infinity : Math.round(total);
  });

/** In the shortest form, as Azure answers: `PT60S` comes back as `PT1M`. */
export function formatTimeSpan(milliseconds: number): string {
  if (milliseconds === Infinity) return FOREVER;
  const part = (amount: number, unit: string): string => (amount > 0 ? `${amount}${unit}` : "");
  const time =
    part(Math.floor((milliseconds % DAY) / 3_600_000), "H") +
    part(Math.floor((milliseconds % 3_600_000) / 60_000), "M") +
    part((milliseconds % 60_000) / 1000, "S");
  return `P${part(Math.floor(milliseconds / DAY), "D")}${time && `T${time}`}`;
}
