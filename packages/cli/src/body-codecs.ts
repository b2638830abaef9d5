import { type Codec, type CodecName, defineMessage, type MessageType } from "@ackord/core";
import { withoutJsonExcerpt } from "@ackord/core/safe-text";
import { codeOf, messageOf } from "./command-error.js";

/** The command does not know an application's schemas. */
export const ANY_PAYLOAD: MessageType["schema"] = {
  "~standard": { version: 1, vendor: "ackord", validate: (value) => ({ value }) },
};

/** Core's own, so that the command reads a body just as an endpoint will. */
export const CODECS: Readonly<Record<CodecName, Codec>> = {
  json: builtIn("json"),
  text: builtIn("text"),
  bytes: builtIn("bytes"),
};

function builtIn(codec: CodecName): Codec {
  return defineMessage("any", ANY_PAYLOAD, { codec }).codec;
}

/** Why a codec could not decode. It leaves out the excerpt that `JSON.parse` quotes, which may be a secret. */
export function decodingProblem(error: unknown): string {
  if (codeOf(error) === "ERR_ENCODING_INVALID_ENCODED_DATA")
    return "it has the wrong encoding; save it as UTF-8";
  return withoutJsonExcerpt(messageOf(error));
}
