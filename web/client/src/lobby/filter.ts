import { create } from "zustand";
import type { TableFilter, Variant } from "../graphql/generated";

export type Shown = Variant | "ALL";

/** The lobby's filter. It outlives the screen, so that it is still set after a game. */
export const useFilter = create<{ variant: Shown }>(() => ({ variant: "ALL" }));

export const filterFor = (variant: Shown): TableFilter | null => (variant === "ALL" ? null : { variant });
