import { memoryStore } from "@ackord/core";
import { describeStoreConformance } from "@ackord/testkit/conformance";

describeStoreConformance("the memory store", {
  async open() {
    const store = memoryStore();
    const ledger = [];
    return {
      store,
      write: async (tx, entry) => tx.onCommit(() => ledger.push(entry)),
      read: async () => [...ledger],
      transaction: (work) => store.transaction(work),
    };
  },
});
