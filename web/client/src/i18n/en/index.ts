import { aroundTable } from "./lobby";
import { atTable } from "./table";

export const en = { ...aroundTable, ...atTable };

export type Text = typeof en;
