export * from "@ackord/servicebus-emulator";
