import { BrokerError } from "../broker-error.js";
import type { Node } from "../broker/namespace.js";
import type { Value } from "../wire/codec.js";
import type { IncomingLink } from "../wire/incoming-link.js";
import { ACCEPTED, rejected } from "../wire/outcome.js";
import type { Context } from "./context.js";
import { checkSendable, readTransfer } from "./read-transfer.js";
import { registerLink } from "./register-link.js";

/** Stores what a client sends on `link`. Throws if the node takes no messages. */
export function attachSender(link: IncomingLink, node: Node, { faults }: Context): void {
  checkSendable(node);
  const { entity } = node;
  const touch = registerLink(link, entity);
  const store = (message: Buffer, format: number): Value | undefined => {
    try {
      if (faults.strikes("lose-link")) throw BrokerError.linkNotFound();
      entity.send(readTransfer(message, format));
      return faults.strikes("swallow-send-answer") ? undefined : ACCEPTED;
    } catch (error) {
      return rejected(BrokerError.from(error));
    }
  };
  link.maxMessageSize = link.maxTransferSize = entity.maxMessageSize;
  link.onMessage = (message, format, answer) => {
    touch();
    entity.failOver.run(message.length, () => answer(store(message, format)));
  };
  link.accept();
}
