import { describeConformance } from "@ackord/testkit/conformance";
import { describeOnPostgres } from "../../../../tools/postgres/test-database.ts";
import { harnessOn } from "./harness.ts";

describeOnPostgres("the PostgreSQL transport", () => describeConformance("conformance", harnessOn("url")));
