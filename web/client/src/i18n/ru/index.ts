import type { Text } from "../en";
import { company } from "./company";
import { houseRules } from "./house";
import { learning } from "./learning";
import { aroundTable } from "./lobby";
import { atTable } from "./table";

export const ru: Text = { ...aroundTable, ...atTable, ...houseRules, ...company, ...learning };
