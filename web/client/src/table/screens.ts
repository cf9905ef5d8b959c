// The screens that have a table on them, which are fetched together.
export { PuzzlePage } from "../puzzles/PuzzlePage";
export { TablePage } from "./TablePage";
