import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

export function folderOnPath(program: string): string | undefined {
  return process.env["PATH"]?.split(delimiter).find((folder) => existsSync(join(folder, program)));
}
