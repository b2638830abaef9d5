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
  "@ackord/cli": "workspace:*"
  "@ackord/core": "workspace:*"
  "@ackord/nestjs": "workspace:*"
  "@ackord/postgres": "workspace:*"
  "@ackord/rabbitmq": "workspace:*"
  "@ackord/servicebus-emulator": "workspace:*"
  "@ackord/testkit": "workspace:*"
  # The last API that the SDK for Node 20, which the tests use, accepts.
  "@opentelemetry/api": "~1.9.0"

allowBuilds:
  "@parcel/watcher": false
  "@prisma/engines": false
  "@scarf/scarf": false
  esbuild: false
  prisma: false
