import { types, type Value } from "./codec.js";

/** .NET counts time in ticks of 100 ns from the year 1. */
export const TICKS_AT_EPOCH = 621_355_968_000_000_000n;
export const TICKS_PER_MILLISECOND = 10_000n;

const INTEGER_TYPE = /^(?:Small)?U?(?:byte|short|int|long)0?$/i;

/** Any of AMQP's integers. rhea gives eight bytes for one that is beyond what a number holds. */
export function bigintOf({ type, value }: Value): bigint | undefined {
  if (!INTEGER_TYPE.test(type?.name ?? "")) return undefined;
  if (!Buffer.isBuffer(value)) return BigInt(value as number);
  return type?.name === "Ulong" ? value.readBigUInt64BE() : value.readBigInt64BE();
}

export function longValue(integer: bigint): Value {
  if (Number.isSafeInteger(Number(integer))) return types.wrap_long(Number(integer));
  const bytes = Buffer.alloc(8);
  bytes.writeBigInt64BE(BigInt.asIntN(64, integer));
  return types.wrap_long(bytes);
}
