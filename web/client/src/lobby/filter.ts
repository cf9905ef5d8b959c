import { create } from "zustand";
import type { TableFilter } from "../graphql/generated";

/** The lobby's filter, which Quick game follows too. It outlives the screen, so that it is still set after a game. */
export const useFilter = create<TableFilter>(() => ({}));
