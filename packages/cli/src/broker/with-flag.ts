import { NoManagementAddressError } from "@ackord/core/adapter";

/** The error's message, with the command's flag where it would ask for the transport's option. */
export function withFlag(error: Error): string {
  return error instanceof NoManagementAddressError
    ? `${error.need}, so give --management-url`
    : error.message;
}
