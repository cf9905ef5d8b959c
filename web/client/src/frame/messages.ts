// What the frame and the page around it tell each other. docs/sites.md describes it for those who write the page.
import type { Player, Table } from "../api/types";

export const HIDEABLE = ["gifts", "chat", "music", "style"] as const;
export type Hideable = (typeof HIDEABLE)[number];

/** What `durak:state` holds. */
export interface FrameState {
  tableId: string | null;
  status: Table["status"] | null;
  isPractice: boolean;
  isMyTurn: boolean;
  deadline: string | null;
  unreadCount: number;
  gameId: string | null;
  outcome: NonNullable<Player["outcome"]> | null;
}

export const NO_TABLE: FrameState = {
  tableId: null,
  status: null,
  isPractice: false,
  isMyTurn: false,
  deadline: null,
  unreadCount: 0,
  gameId: null,
  outcome: null,
};
