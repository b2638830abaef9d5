import { defineEndpoint, selectTransport } from "@ackord/core";
import { AckordModule } from "@ackord/nestjs";
import { postgresTransport } from "@ackord/postgres/transport";
import { rabbitmq } from "@ackord/rabbitmq";
import { Module } from "@nestjs/common";
import { TerminusModule } from "@nestjs/terminus";
import { AppController } from "./app.controller";
import { Database, DatabaseModule } from "./database.module";
import { OrdersService } from "./orders.service";

@Module({
  imports: [
    DatabaseModule,
    TerminusModule,
    AckordModule.forRootAsync({
      imports: [DatabaseModule],
      inject: [Database],
      useFactory: ({ store }: Database) => ({
        transport: () => selectTransport(process.env.BROKER_URL, [rabbitmq, postgresTransport]),
        endpoints: [defineEndpoint("billing", { transactional: store })],
      }),
    }),
  ],
  controllers: [AppController],
  providers: [OrdersService],
})
export class AppModule {}
