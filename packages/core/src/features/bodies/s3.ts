import { z } from "zod";
import { toError } from "../../base/errors.js";
import { objectWith, parseOptions } from "../../base/options.js";
import type { BodyStore } from "../../seam/body-store.js";
import { type BodyStoreOptions, prefix } from "./azure-blob.js";

/** What the store calls of an `S3` from `@aws-sdk/client-s3`. */
export interface S3Objects {
  /** Needs `s3:PutObject`. */
  putObject(
    input: { Bucket: string; Key: string; Body: Buffer },
    options: { abortSignal: AbortSignal },
  ): Promise<unknown>;
  /** Needs `s3:GetObject`, and `s3:ListBucket`, without which S3 answers for a missing object as for a refusal. */
  getObject(
    input: { Bucket: string; Key: string; Range: string },
    options: { abortSignal: AbortSignal },
  ): Promise<{ readonly Body?: { transformToByteArray(): Promise<Uint8Array> } | undefined }>;
}

/** Options for {@link s3BodyStore}. */
export interface S3BodyStoreOptions extends BodyStoreOptions {
  /** It must exist. */
  readonly bucket: string;
}

const s3Options = z.strictObject({ bucket: z.string().trim().min(1), prefix });

/** Keeps bodies in an S3 bucket. */
export function s3BodyStore(s3: S3Objects, options: S3BodyStoreOptions): BodyStore {
  const subject = "client for s3BodyStore, which takes new S3(config), where config is that of an S3Client";
  parseOptions(subject, objectWith<S3Objects>("putObject", "getObject"), s3);
  const settings = parseOptions("options for s3BodyStore", s3Options, options);
  const at = (key: string): { Bucket: string; Key: string } => ({
    Bucket: settings.bucket,
    Key: settings.prefix + key,
  });
  return {
    put: (key, bytes, { signal }) => s3.putObject({ ...at(key), Body: bytes }, { abortSignal: signal }),
    async get(key, { signal, size }) {
      try {
        const { Body } = await s3.getObject(
          { ...at(key), Range: `bytes=0-${size}` },
          { abortSignal: signal },
        );
        return await Body?.transformToByteArray();
      } catch (error) {
        const { name } = toError(error);
        if (name === "NoSuchKey") return undefined;
        if (name === "InvalidRange") return new Uint8Array();
        throw error;
      }
    },
  };
}
