export type { Database, Row } from "./database.js";
export { postgresStore, type PostgresStore, type PostgresStoreOptions } from "./postgres-store.js";
