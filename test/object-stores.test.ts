import { randomUUID } from "node:crypto";
import { azureBlobBodyStore, s3BodyStore } from "@ackord/core";
import { S3, S3Client } from "@aws-sdk/client-s3";
import { ContainerClient, StorageSharedKeyCredential } from "@azure/storage-blob";
import { afterAll, describe, expect, test, vi } from "vitest";
import { bodyStoreCases, CALL } from "../packages/core/test/support/body-store-cases.ts";
import { startAzurite, startMinio } from "../tools/object-stores/object-stores.js";

vi.stubEnv("AWS_EC2_METADATA_DISABLED", "true");
const [azurite, minio] = await Promise.all([startAzurite(), startMinio()]);
afterAll(() => Promise.all([azurite.stop(), minio?.stop()]));

describe("on Azurite", () => {
  const { url, account, key } = azurite;
  const container = (name: string) =>
    new ContainerClient(`${url}/${account}/${name}`, new StorageSharedKeyCredential(account, key));

  bodyStoreCases(() => azureBlobBodyStore(container("bodies")));

  test('with topology "existing" no container is created, and a missing one is no missing body', async () => {
    const [store, id] = [azureBlobBodyStore(container("absent"), { prefix: "shop/" }), randomUUID()];
    await expect(store.put(id, Buffer.from("a"), { ...CALL, topology: "existing" })).rejects.toThrow(
      "container",
    );
    await expect(store.get(id, { ...CALL, size: 1 })).rejects.toMatchObject({ statusCode: 404 });
    expect(await container("absent").exists()).toBe(false);
    await store.put(id, Buffer.from("a"), CALL);
    expect(await container("absent").getBlobClient(`shop/${id}`).exists()).toBe(true);
  });
});

describe.skipIf(!minio)("on MinIO", async () => {
  if (!minio) return;
  const credentials = { accessKeyId: minio.account, secretAccessKey: minio.key };
  const config = { endpoint: minio.url, region: "us-east-1", forcePathStyle: true, credentials };
  const s3 = new S3(config);
  await s3.createBucket({ Bucket: "bodies" });

  bodyStoreCases(() => s3BodyStore(s3, { bucket: "bodies" }));

  test("bodies lie under the prefix, and a missing bucket is no missing body", async () => {
    const id = randomUUID();
    await s3BodyStore(s3, { bucket: "bodies", prefix: "shop/" }).put(id, Buffer.from("a"), CALL);
    expect(await s3.headObject({ Bucket: "bodies", Key: `shop/${id}` })).toMatchObject({ ContentLength: 1 });
    await expect(s3BodyStore(s3, { bucket: "absent" }).get(id, { ...CALL, size: 1 })).rejects.toThrow(
      "bucket",
    );
    expect(() => s3BodyStore(new S3Client(config), { bucket: "bodies" })).toThrow("new S3(config)");
  });
});
