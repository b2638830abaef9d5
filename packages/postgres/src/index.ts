export type { ChannelListener, Database, Row } from "./database.js";
export { postgresStore, type PostgresStore, type PostgresStoreOptions } from "./postgres-store.js";
export { postgresBodyStore, type PostgresBodyStore } from "./postgres-body-store.js";
