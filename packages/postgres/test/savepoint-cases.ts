export function savepointCases(library) {}
