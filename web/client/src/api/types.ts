// Short names for the generated shapes that the screens pass around.
import type {
  PuzzlesQuery,
  ReplayFragment,
  ReviewFragment,
  StylesQuery,
  TableEventFragment,
  TableUpdatedSubscription,
  ViewerUpdatedSubscription,
} from "../graphql/generated";

export type {
  BotLevel,
  GameFragment as Game,
  GiftFragment as Gift,
  InvitationFragment as Invitation,
  MessageFragment as Message,
  MoveFragment as Move,
  PairFragment as Pair,
  PastGameFragment as PastGame,
  PlayerFragment as Player,
  PuzzleFragment as Puzzle,
  RecordFragment as PlayerRecord,
  ReplayFragment as Replay,
  ReviewFragment as Review,
  RulesFragment as Rules,
  TableEventFragment as TableEvent,
  TableFragment as Table,
  TableSummaryFragment as TableSummary,
  UserFragment as User,
} from "../graphql/generated";

export type TableUpdate = TableUpdatedSubscription["tableUpdated"];
export type Viewer = ViewerUpdatedSubscription["viewerUpdated"];
export type StyleCatalog = StylesQuery["styles"];
export type PuzzleRecord = NonNullable<PuzzlesQuery["viewer"]>["puzzles"];
export type Frame = ReplayFragment["frames"][number];
export type Decision = ReviewFragment["decisions"][number];
export type EventOf<Name> = Extract<TableEventFragment, { __typename: Name }>;
