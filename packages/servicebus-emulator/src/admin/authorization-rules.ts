import { randomBytes } from "node:crypto";
import { z } from "zod";
import { ALL_RIGHTS, type Key } from "../access.js";
import { childrenOf, listOf } from "./atom.js";

const MAX_RULES = 12;

const secret = z
  .string()
  .max(256)
  .default(() => randomBytes(32).toString("base64"));

const rule = z
  .object({
    KeyName: z.string().max(256),
    Rights: z.preprocess(
      (rights) => listOf(rights, "AccessRights"),
      z.array(z.enum(ALL_RIGHTS)).min(1, "must name at least one right"),
    ),
    PrimaryKey: secret,
    SecondaryKey: secret,
  })
  .transform((given): Key => ({
    name: given.KeyName,
    rights: given.Rights,
    values: [given.PrimaryKey, given.SecondaryKey],
  }));

/** A key that is left out is made up, as on Azure. */
export const authorizationRules: z.ZodType<Key[]> = z.preprocess(
  (element) => listOf(element, "AuthorizationRule").map(childrenOf),
  z
    .array(rule)
    .max(MAX_RULES, `an entity may have at most ${MAX_RULES}`)
    .refine((keys) => new Set(keys.map(({ name }) => name)).size === keys.length, "two have the same name"),
);

export function describeAuthorizationRules(keys: readonly Key[]): object | undefined {
  const rules = keys.map(({ name, rights, values: [PrimaryKey, SecondaryKey] }) => ({
    "@i:type": "SharedAccessAuthorizationRule",
    ClaimType: "SharedAccessKey",
    ClaimValue: "None",
    Rights: { AccessRights: rights },
    KeyName: name,
    PrimaryKey,
    SecondaryKey,
  }));
  return rules.length > 0 ? { AuthorizationRule: rules } : undefined;
}
