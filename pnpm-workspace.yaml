packages:
  - packages/*
  - examples/nestjs
  - packages/postgres/test/prisma

linkWorkspacePackages: true
verifyDepsBeforeRun: install

# The root names the packages as `file:` so that npm can install this repository from git.
# Without these overrides pnpm would copy them instead of linking them.
overrides:
  "@ackord/azure-servicebus": "workspace:*"
  "@ackord/bridge": "workspace:*"
  "@ackord/cli": "workspace:*"
  "@ackord/console": "workspace:*"
  "@ackord/core": "workspace:*"
  "@ackord/nestjs": "workspace:*"
  "@ackord/postgres": "workspace:*"
  "@ackord/rabbitmq": "workspace:*"
  "@ackord/servicebus-emulator": "workspace:*"
  "@ackord/testkit": "workspace:*"
  # The last API that the SDK for Node 20, which the tests use, accepts.
  "@opentelemetry/api": "~1.9.0"

# What the tests and checks need. To build an install from git, npm fetches every devDependency of the root and of
# the packages, so those hold only what the build needs.
packageExtensions:
  ackord:
    dependencies:
      "@arethetypeswrong/cli": ^0.18.5
      "@asyncapi/parser": ^3.6.6
      "@aws-sdk/client-s3": ^3.900.0
      "@azure/storage-blob": ^12.26.0
      "@electric-sql/pglite": ^0.6.4
      "@microsoft/api-extractor": ^7.61.0
      "@nestjs/common": ^11.2.14
      "@nestjs/core": ^11.2.14
      "@nestjs/microservices": ^11.2.12
      "@nestjs/terminus": ^11.1.1
      "@nestjs/testing": ^11.2.14
      "@opentelemetry/context-async-hooks": ^2.0.0
      "@opentelemetry/core": ^2.0.0
      "@opentelemetry/sdk-metrics": ^2.0.0
      "@opentelemetry/sdk-trace-base": ^2.0.0
      "@types/pg": ^8.15.0
      amqp-connection-manager: ^4.1.15
      # The last release for Node 20.
      azurite: 3.35.0
      cloudevents: ^10.0.0
      drizzle-orm: ^0.45.4
      fast-check: ^4.3.0
      https-proxy-agent: ^7.0.6
      knex: ^3.3.0
      kysely: ^0.28.0
      oxfmt: ^0.83.0
      oxlint: ^1.99.0
      oxlint-tsgolint: ^7.1.2000
      playwright-core: ^1.64.1
      postgres: ^4.3.0
      publint: ^0.3.25
      reflect-metadata: ^0.2.2
      rxjs: ^7.8.2
      typeorm: ^1.1.4
      valibot: ^1.4.2
      vitest: ^4.1.0

allowBuilds:
  "@parcel/watcher": false
  "@prisma/engines": false
  "@scarf/scarf": false
  esbuild: false
  prisma: false
