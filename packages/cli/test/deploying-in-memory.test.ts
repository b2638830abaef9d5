import { memory } from "@ackord/core";
import { deployCases } from "./deploy-cases.js";

deployCases(() => memory());
