import { askForRows, readAnswer } from "./answer.js";
import type { Session } from "./session.js";

const CALL = "'ackord.call'";

/**
 * The same session, for a transaction whose application has changed its role. Each statement runs as `role`, in a
 * block that changes back, so no statement of the application's can come between. A block takes no parameters, and
 * text in it might be logged, so the call and its answer pass through a setting.
 */
export function asRole(session: Session, role: string): Session {
  const call = async (text: string, values: string[], into: string): Promise<void> => {
    const json = JSON.stringify([role, text, ...values]);
    await session.run(`select set_config(${CALL}, $1::text, true) is null as done`, json);
    const using = values.map((_, index) => `given ->> ${index + 2}`).join(", ");
    await session.run(`do $role$
      declare given json := current_setting(${CALL}); was text := current_setting('role'); answer text := '';
      begin
        perform set_config('role', given ->> 0, true);
        execute given ->> 1 ${into} ${using && `using ${using}`};
        perform set_config('role', was, true), set_config(${CALL}, answer, true);
      end $role$`);
  };
  return {
    ...session,
    run: (text, ...values) => call(text, values, ""),
    async query(text, ...values) {
      await call(askForRows(text), values, "into answer");
      return readAnswer(await session.query(`select current_setting(${CALL}) as answer`));
    },
  };
}
