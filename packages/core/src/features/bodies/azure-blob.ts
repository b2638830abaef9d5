import { buffer } from "node:stream/consumers";
import { z } from "zod";
import { objectWith, parseOptions } from "../../base/options.js";
import type { BodyStore } from "../../seam/body-store.js";

/** What the store calls of a `ContainerClient` from `@azure/storage-blob`. */
export interface BlobContainer {
  /** Called only once a put has found no container. */
  createIfNotExists(options: { abortSignal: AbortSignal }): Promise<unknown>;
  /** For each put and get. */
  getBlockBlobClient(name: string): {
    uploadData(bytes: Buffer, options: { abortSignal: AbortSignal }): Promise<unknown>;
    download(
      offset: number,
      count: number,
      options: { abortSignal: AbortSignal },
    ): Promise<{ readonly readableStreamBody?: NodeJS.ReadableStream | undefined }>;
  };
}

/** Options for a body store in a bucket or a container. */
export interface BodyStoreOptions {
  /** Starts the name of each body. Default `"ackord/"`. */
  readonly prefix?: string;
}

export const prefix: z.ZodType<string> = z.string().default("ackord/");

/** Keeps bodies in Azure Blob Storage. It creates a container that is missing, unless `topology` is `"existing"`. */
export function azureBlobBodyStore(container: BlobContainer, options: BodyStoreOptions = {}): BodyStore {
  const subject = "container for azureBlobBodyStore, which takes a ContainerClient";
  parseOptions(subject, objectWith<BlobContainer>("getBlockBlobClient", "createIfNotExists"), container);
  const settings = parseOptions("options for azureBlobBodyStore", z.strictObject({ prefix }), options);
  const blobOf = (key: string): ReturnType<BlobContainer["getBlockBlobClient"]> =>
    container.getBlockBlobClient(settings.prefix + key);
  return {
    async put(key, bytes, { signal: abortSignal, topology }) {
      try {
        await blobOf(key).uploadData(bytes, { abortSignal });
      } catch (error) {
        if (codeOf(error) !== "ContainerNotFound" || topology === "existing") throw error;
        await container.createIfNotExists({ abortSignal });
        await blobOf(key).uploadData(bytes, { abortSignal });
      }
    },
    async get(key, { signal: abortSignal, size }) {
      try {
        const { readableStreamBody } = await blobOf(key).download(0, size + 1, { abortSignal });
        return await buffer(readableStreamBody as NodeJS.ReadableStream);
      } catch (error) {
        // A container that is missing is a mistake in the settings, so messages wait for it and are not parked.
        if (codeOf(error) === "BlobNotFound") return undefined;
        if (codeOf(error) === "InvalidRange") return new Uint8Array();
        throw error;
      }
    },
  };
}

function codeOf(error: unknown): unknown {
  return (error as { readonly code?: unknown } | undefined)?.code;
}
