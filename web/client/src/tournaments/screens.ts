// The screens that are fetched together, when either is first opened.
export { NewTournamentPage } from "./NewTournamentPage";
export { TournamentPage } from "./TournamentPage";
