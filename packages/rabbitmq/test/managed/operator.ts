import { expect, onTestFinished } from "vitest";
import type { startRabbitNode } from "../../../../tools/rabbitmq/rabbit-node.js";
import { uniqueName } from "../../../../tools/rabbitmq/test-broker.js";

/** Runs a node through its management API. */
export class Operator {
  node!: Awaited<ReturnType<typeof startRabbitNode>>;

  async call(method: string, path: string, body?: object) {
    const response = await fetch(`${new URL(this.node.managementUrl).origin}/api/${path}`, {
      method,
      headers: { authorization: `Basic ${btoa("guest:guest")}`, "content-type": "application/json" },
      body: body ? JSON.stringify(body) : null,
    });
    const text = await response.text();
    expect(response.ok, text).toBe(true);
    return text && JSON.parse(text);
  }

  /** A new vhost, with `policy` on everything in it. */
  async vhost(policy?: object) {
    const vhost = uniqueName("vhost");
    await this.call("PUT", `vhosts/${vhost}`, {});
    onTestFinished(() => this.call("DELETE", `vhosts/${vhost}`));
    if (policy) await this.setPolicy(vhost, policy);
    return { vhost, url: `${this.node.url}/${vhost}` };
  }

  setPolicy(vhost: string, definition: object, pattern = ".*", priority = 0) {
    return this.call("PUT", `policies/${vhost}/p${priority}`, {
      pattern,
      definition,
      priority,
      "apply-to": "all",
    });
  }

  async user(vhost: string, name: string, rights = { configure: ".*", write: ".*", read: ".*" }) {
    await this.call("PUT", `users/${name}`, { password: "s3cret", tags: "" });
    await this.call("PUT", `permissions/${vhost}/${name}`, rights);
    return `amqp://${name}:s3cret@${this.node.host}:${this.node.port}/${vhost}`;
  }
}
