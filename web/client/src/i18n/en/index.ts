import { accounts } from "./accounts";
import { company } from "./company";
import { gifts } from "./gifts";
import { houseRules } from "./house";
import { learning } from "./learning";
import { aroundTable } from "./lobby";
import { practice } from "./practice";
import { puzzles } from "./puzzles";
import { records } from "./records";
import { social } from "./social";
import { atTable } from "./table";
import { tournaments } from "./tournaments";

export const en = {
  ...accounts,
  ...aroundTable,
  ...atTable,
  ...houseRules,
  ...company,
  ...learning,
  ...social,
  ...gifts,
  ...records,
  ...practice,
  ...puzzles,
  ...tournaments,
};

export type Text = typeof en;
