/** A trace's messages, one line for each, with every endpoint's outcomes. */
export function outline(messages, indent = "") {
  return messages.flatMap(({ type, sentAs, cancelled, handlings }) => {
    const name = `${indent}${type}${["timer", "timeout", "reply"].includes(sentAs) ? ` (${sentAs})` : ""}`;
    if (handlings.length === 0) return `${name}${cancelled ? " cancelled" : ""}`;
    return handlings.flatMap(({ endpoint, steps, sent }) => [
      `${name} at ${endpoint}: ${steps.map(({ outcome }) => outcome).join(" ")}`,
      ...outline(sent, `${indent}  `),
    ]);
  });
}
