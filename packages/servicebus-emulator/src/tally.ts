/** The running counts behind `stats`. */
export class Tally {
  connections = 0;
  peakConnections = 0;
  totalConnections = 0;
  notFound = 0;
  readonly adminRequests: Record<"GET" | "PUT" | "DELETE", number> = { GET: 0, PUT: 0, DELETE: 0 };

  countConnection(): void {
    this.totalConnections++;
    this.peakConnections = Math.max(this.peakConnections, ++this.connections);
  }

  countAdminRequest(method: string | undefined): void {
    if (method === "GET" || method === "PUT" || method === "DELETE") this.adminRequests[method]++;
  }
}
