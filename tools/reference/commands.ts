import type { Command, Option } from "commander";
import { createProgram } from "../../packages/cli/src/program.js";
import { code, list, page } from "./markdown.js";

/** A flag with a value is described once if this many commands share it. */
const SHARED_BY = 4;

export function commandsPage(): string {
  const program = createProgram();
  let help = "";
  program.configureOutput({ writeOut: (text) => (help += text) }).outputHelp();
  const exitCodes = [...help.matchAll(/^ +(\d+) +(.+)$/gm)];

  const flags = leavesOf(program).flatMap(({ options }) => options.filter(takesValue).map(flagLine));
  const shared = new Set(flags.filter((line) => flags.filter((each) => each === line).length >= SHARED_BY));
  return page(
    "Commands",
    "Every command has `--help`, with examples, and takes the flags below. A duration needs its unit, as in `30s`. [The package](../../packages/cli/README.md) describes their input and output.",
    list(program.options.map(flag)),
    "Several commands take these:",
    [...shared].join("\n"),
    ...program.commands.flatMap((command) => [
      `## ackord ${command.name()}`,
      ...leavesOf(command).flatMap((leaf) => describe(leaf, shared)),
    ]),
    "## Exit codes",
    "Results go to standard output. An error is one line on standard error, with no stack and no secret.",
    list(exitCodes.map(([, number = "", meaning = ""]) => [code(number), meaning])),
  );
}

/** The commands that do something, without those that only group others. */
function leavesOf(command: Command): Command[] {
  const isGroup = command.commands.length > 0 && (!command.parent || command.options.length === 0);
  return [...(isGroup ? [] : [command]), ...command.commands.flatMap(leavesOf)];
}

function describe(command: Command, shared: ReadonlySet<string>): string[] {
  const terms = command.registeredArguments.map((argument) => {
    const name = argument.name() + (argument.variadic ? "..." : "");
    return { term: argument.required ? `<${name}>` : `[${name}]`, description: argument.description };
  });
  const usage = [...pathOf(command), ...terms.map(({ term }) => term)].join(" ");
  const isShared = (option: Option): boolean => shared.has(flagLine(option));
  const names = command.options.filter(isShared).map(({ long = "" }) => code(long));
  return [
    `**${code(usage)}**: ${command.description()}.${names.length > 0 ? ` It takes ${names.join(", ")}.` : ""}`,
    list([
      ...terms.map(({ term, description }) => [code(term), description] as const),
      ...command.options.filter((option) => !isShared(option)).map(flag),
    ]),
  ];
}

function takesValue(option: Option): boolean {
  return option.required;
}

function flagLine(option: Option): string {
  return list([flag(option)]);
}

function pathOf(command: Command): string[] {
  return [...(command.parent ? pathOf(command.parent) : []), command.name()];
}

function flag({ flags, description, argChoices, defaultValue }: Option): [string, string] {
  const choices = argChoices ? ` (${argChoices.join(", ")})` : "";
  const byDefault = defaultValue === undefined ? "" : ` (default: ${String(defaultValue)})`;
  return [code(flags), description + choices + byDefault];
}
