import { AckordHealthIndicator } from "@ackord/nestjs";
import { BadRequestException, Body, Controller, Get, HttpCode, Post } from "@nestjs/common";
import { HealthCheck, type HealthCheckResult, HealthCheckService } from "@nestjs/terminus";
import { z } from "zod";
import { order } from "./messages";
import { OrdersService } from "./orders.service";

@Controller()
export class AppController {
  constructor(
    private readonly orders: OrdersService,
    private readonly health: HealthCheckService,
    private readonly ackord: AckordHealthIndicator,
  ) {}

  @Post("orders")
  @HttpCode(202)
  async place(@Body() body: unknown): Promise<void> {
    const { data, error } = order.safeParse(body);
    if (error) throw new BadRequestException(z.prettifyError(error));
    await this.orders.place(data);
  }

  @Get("health")
  @HealthCheck()
  check(): Promise<HealthCheckResult> {
    return this.health.check([() => this.ackord.isHealthy()]);
  }
}
