import { busClient } from "../bus-client.js";
import type { Client } from "../client.js";

export const client: Client = busClient(() => ({}));
