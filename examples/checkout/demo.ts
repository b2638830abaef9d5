import { readFile } from "node:fs/promises";
import { parseArgs } from "node:util";
import { azureServiceBus } from "@ackord/azure-servicebus";
import { AckordError, selectTransport, type TransportConfig } from "@ackord/core";
import { type Database, postgresStore } from "@ackord/postgres";
import { fromPg } from "@ackord/postgres/pg";
import { fromPglite } from "@ackord/postgres/pglite";
import { postgresTransport } from "@ackord/postgres/transport";
import { rabbitmq } from "@ackord/rabbitmq";
import { startServiceBusEmulator } from "@ackord/servicebus-emulator";
import { PGlite } from "@electric-sql/pglite";
import pg from "pg";
import { createTables, type Tx } from "./database.js";
import { tellStory } from "./story.js";

const { values } = parseArgs({ options: { config: { type: "string" } } });
const { BROKER_URL, DATABASE_URL } = process.env;

const db = DATABASE_URL ? new pg.Pool({ connectionString: DATABASE_URL }) : await PGlite.create();
const database: Database<Tx> = db instanceof pg.Pool ? fromPg(db) : fromPglite(db);
// A schema of its own keeps the demo's relay away from the outbox of any real service.
const store = postgresStore(database, { schema: "demo_ackord" });

async function runOn(config: string | TransportConfig): Promise<void> {
  await tellStory(selectTransport(config, [rabbitmq, azureServiceBus, postgresTransport]), store, db);
}

try {
  await store.migrate();
  await createTables(db);
  if (values.config) {
    await runOn(JSON.parse(await readFile(values.config, "utf8")) as TransportConfig);
  } else if (BROKER_URL) {
    await runOn(BROKER_URL);
  } else {
    await runOn("memory://");
    await using emulator = await startServiceBusEmulator();
    await runOn(emulator.connectionString);
  }
} catch (error) {
  if (!(error instanceof AckordError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await (db instanceof pg.Pool ? db.end() : db.close());
}
