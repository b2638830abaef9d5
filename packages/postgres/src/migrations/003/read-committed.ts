/** For a database whose default isolation level is higher. Only a procedure can choose its own within one statement. */
export function readCommitted(schema: string): string {
  return `
create procedure ${schema}.at_read_committed(statement text, given text[], inout answer text) language plpgsql as $body$
begin
  commit;
  set transaction isolation level read committed;
  execute statement into answer using given[1], given[2], given[3], given[4], given[5], given[6], given[7], given[8];
end $body$;
`;
}
