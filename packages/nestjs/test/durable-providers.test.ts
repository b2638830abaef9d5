import { OnMessage } from "@ackord/nestjs";
import { Inject, Injectable, Scope } from "@nestjs/common";
import { ContextIdFactory, REQUEST } from "@nestjs/core";
import { expect, onTestFinished, test } from "vitest";
import { boot, Job, Work } from "./boot.ts";

function applyStrategy(tenantOf) {
  const trees = new Map();
  ContextIdFactory.apply({
    attach(contextId, request) {
      const tenant = tenantOf(request);
      if (!trees.has(tenant)) trees.set(tenant, ContextIdFactory.create());
      return { resolve: (host) => (host.isTreeDurable ? trees.get(tenant) : contextId), payload: { tenant } };
    },
  });
  onTestFinished(() => ContextIdFactory.apply(undefined));
}

const TENANTS = ["a", "b", "a", "b", "a"];

test.each([
  ["a header", true, (request) => request.headers.tenant],
  ["the data", true, (request) => TENANTS[request.getData().n]],
  ["the context", false, (request) => request.getContext().headers.tenant],
])("a tenant from %s has one durable provider (its handler is durable: %s)", async (_, durable, tenantOf) => {
  applyStrategy(tenantOf);
  const [made, seen, handlers] = [[], [], new Set()];
  @Injectable({ scope: Scope.REQUEST, durable: true })
  class Database {
    constructor(@Inject(REQUEST) readonly request) {
      made.push(request.tenant);
    }
  }
  @Injectable({ scope: Scope.REQUEST, durable })
  class Worker {
    constructor(@Inject(Database) readonly database) {}

    @OnMessage(Work, Job)
    run({ n }) {
      handlers.add(this);
      seen[n] = this.database.request.tenant;
    }
  }
  const { t } = await boot([Database, Worker]);
  await Promise.all(TENANTS.map((tenant, n) => t.bus.publish(Job, { n }, { headers: { tenant } })));
  await t.idle();
  expect([made.toSorted((a, b) => a.localeCompare(b)), seen, handlers.size]).toEqual([
    ["a", "b"],
    TENANTS,
    durable ? 2 : 5,
  ]);
});
