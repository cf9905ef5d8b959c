import { useState } from "react";
import { savedStore } from "../api/saved";
import type { Rules } from "../api/types";
import { fitted, USUAL_RULES } from "./rules";

const store = savedStore("rules", {
  room: USUAL_RULES,
  bots: { ...USUAL_RULES, maxPlayers: 2 },
  tournament: USUAL_RULES,
});

/** A form's rules, which start as this browser last had them. The third item remembers them. */
export function useLastRules(form: "room" | "bots" | "tournament") {
  const [rules, setRules] = useState<Rules>(() => fitted(store.getState()[form]));
  return [rules, setRules, () => store.setState({ [form]: rules })] as const;
}
