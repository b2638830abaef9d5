import { ConfigurationError } from "./errors.js";

/** Service Bus's rule for a subscription, which is the strictest place that a name goes. */
const NAME = /^[A-Za-z0-9](?:[\w.-]*[A-Za-z0-9])?$/;
const NAME_RULE =
  'may hold only letters, digits, ".", "-" and "_", and must start and end with a letter or digit';
const MAX_ENDPOINT_LENGTH = 50;
/** RabbitMQ's routing key has 255 bytes, and a delay needs some of them. */
const MAX_TYPE_LENGTH = 190;

/** Says what is wrong with an endpoint's name, or gives `undefined`. */
export function endpointNameProblem(name: unknown): string | undefined {
  const problem = nameProblem("endpoint name", name, MAX_ENDPOINT_LENGTH);
  if (problem !== undefined || !/^(?:ackord|amq)\.|\.error$/i.test(name as string)) return problem;
  return `the endpoint name "${name as string}" must not start with "ackord." or "amq.", or end in ".error"`;
}

/** Says what is wrong with a message type's name, or gives `undefined`. */
export function typeNameProblem(name: unknown): string | undefined {
  return nameProblem("message type", name, MAX_TYPE_LENGTH);
}

export function topicNameProblem(name: unknown): string | undefined {
  return nameProblem("topic", name, MAX_TYPE_LENGTH);
}

export function assertNoProblem(problem: string | undefined): void {
  if (problem !== undefined) throw new ConfigurationError(`Invalid name: ${problem}`);
}

function nameProblem(kind: string, name: unknown, maxLength: number): string | undefined {
  if (typeof name !== "string") return `the ${kind} must be a string`;
  if (name.length > maxLength) return `the ${kind} "${name.slice(0, 40)}…" is over ${maxLength} characters`;
  return NAME.test(name) ? undefined : `the ${kind} ${JSON.stringify(name)} ${NAME_RULE}`;
}

/** Names that a program makes up as it runs are checked each time past this many. */
const MAX_SPELLINGS = 10_000;

/** Refuses names that differ only in case, since Service Bus takes them for one and RabbitMQ for two. */
export class Spellings {
  readonly #check: (name: unknown) => string | undefined;
  readonly #accepted = new Set<string>();
  readonly #byLowerCase = new Map<string, string>();

  constructor(check: (name: unknown) => string | undefined) {
    this.#check = check;
  }

  /** Notes the name, or says what is wrong with it. */
  problem(name: string): string | undefined {
    if (this.#accepted.has(name)) return undefined;
    const problem = this.#check(name);
    if (problem !== undefined) return problem;
    const other = this.#byLowerCase.get(name.toLowerCase());
    if (other !== undefined) return `"${name}" and "${other}" differ only in case`;
    if (this.#accepted.size < MAX_SPELLINGS) {
      this.#accepted.add(name);
      this.#byLowerCase.set(name.toLowerCase(), name);
    }
    return undefined;
  }
}
