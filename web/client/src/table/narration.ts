// The game in words, for the status line, screen readers and replays.
import type { Game, Move, Player, TableEvent } from "../api/types";
import type { Text } from "../i18n/en";
import { isViewersTurn, nameAt } from "./seating";

type CardName = (code: string) => string;

export function describeMove(text: Text, move: Move, cardName: CardName): string {
  const [card = "", target = ""] = [move.card, move.target].map((part) => (part ? cardName(part.code) : ""));
  return text.moves[move.kind](card, target);
}

/** Null for an event that is not worth a sentence. */
export function describeEvent(
  text: Text,
  event: TableEvent,
  players: Player[],
  cardName: CardName,
): string | null {
  const says = text.events;
  switch (event.__typename) {
    case "SeatTaken":
      return says.seatTaken(event.user.name);
    case "SeatLeft":
      return says.seatLeft(event.user.name);
    case "SeatChanged":
      return text.teams.seatChanged(event.user.name);
    case "GameStarted":
      return says.gameStarted;
    case "MovePlayed":
      return `${nameAt(players, event.seat)}: ${describeMove(text, event.move, cardName)}${event.timedOut ? says.timedOut : ""}.`;
    case "BoutEnded":
      return event.taken ? says.taken(nameAt(players, event.defenderSeat)) : says.discarded;
    case "GameEnded":
      return says.gameEnded;
    case "GiftSent":
      return says.gift(event.sender.name, event.recipient.name, event.gift.name);
    case "MessageSent":
      return `${event.message.author.name}: ${event.message.text}`;
    case "CardsDrawn":
    case "MessagesRemoved":
      return null;
  }
}

export function describeTurn(text: Text, game: Game): string {
  if (game.phase === "OVER") return text.events.gameEnded;
  const name = nameAt(game.players, game.phase === "OPENING" ? game.attackerSeat : game.defenderSeat);
  return (isViewersTurn(game) ? text.yourTurn : text.theirTurn)[game.phase](name);
}
