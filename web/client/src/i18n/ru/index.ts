import type { Text } from "../en";
import { aroundTable } from "./lobby";
import { atTable } from "./table";

export const ru: Text = { ...aroundTable, ...atTable };
