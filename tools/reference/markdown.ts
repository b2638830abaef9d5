export function code(text: string): string {
  return `\`${text}\``;
}

/** A link to a heading of the same page. */
export function linkTo(heading: string): string {
  return `[${code(heading)}](#${heading.toLowerCase().replaceAll(" ", "-")})`;
}

/** A list and not a table, so that a new entry changes one line, and two branches that each add one merge. */
export function list(entries: readonly (readonly [term: string, meaning: string])[]): string {
  const lines = entries.map(([term, meaning]) => {
    if (!meaning) {
      console.error(`${term} has no doc comment or help text, which the reference needs`);
      process.exitCode = 1;
    }
    return `- ${term}: ${meaning}`;
  });
  return lines.join("\n");
}

export function page(title: string, ...blocks: readonly string[]): string {
  const notice =
    "<!-- Written by `check:reference --update`. To change it, edit the source's doc comments or help. -->";
  return `${[notice, `# ${title}`, ...blocks].filter(Boolean).join("\n\n")}\n`;
}
