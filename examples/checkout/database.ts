/** What the checkout needs of a transaction. Those of pg and PGlite both have it. */
export interface Tx {
  query(text: string, values?: unknown[]): Promise<{ rows: Record<string, unknown>[] }>;
}

/** Only products have a unique constraint, so any step that took effect twice would show. */
const TABLES = {
  products: "sku text primary key, cents integer, units integer",
  orders: "order_id text, cents integer",
  outcomes: "order_id text, outcome text",
  payments: "order_id text, cents integer",
  ledger: "line serial, order_id text, customer text, cents integer",
};

export async function createTables(db: Tx): Promise<void> {
  await db.query("create schema if not exists demo_shop");
  for (const [name, columns] of Object.entries(TABLES)) {
    await db.query(`create table if not exists demo_shop.${name} (${columns})`);
  }
}

export async function stockUp(db: Tx, sku: string, cents: number, units: number): Promise<void> {
  const text =
    "insert into demo_shop.products values ($1, $2, $3) on conflict (sku) do update set units = $3";
  await db.query(text, [sku, cents, units]);
}
