import { company } from "./company";
import { houseRules } from "./house";
import { aroundTable } from "./lobby";
import { atTable } from "./table";

export const en = { ...aroundTable, ...atTable, ...houseRules, ...company };

export type Text = typeof en;
