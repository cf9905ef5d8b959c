// The game in words, for the status line, screen readers and replays.
import type { Game, Move, Player, TableEvent } from "../api/types";
import type { Text } from "../i18n/en";
import { isViewersTurn, nameAt } from "./seating";

type CardName = (code: string) => string;

export type RoundButton = keyof Text["roundButton"];
/** A live game, or a replay's frame. */
export type Position = Pick<Game, "phase" | "attackerSeat">;

/** What the round button reads when a seat passes with it. The server tells only the viewer, and only at the time. */
export function passButton(seat: number, position: Position | null | undefined): RoundButton {
  if (seat !== position?.attackerSeat) return "PASS";
  return position.phase === "TAKING" ? "TAKE_THEM" : "DONE";
}

/** A move that has a button is named by that button's words. */
export function describeMove(text: Text, move: Move, cardName: CardName, pass: RoundButton): string {
  const [card = "", target = ""] = [move.card, move.target].map((part) => (part ? cardName(part.code) : ""));
  const { attack, defend, button } = text.moveNames;
  switch (move.kind) {
    case "ATTACK":
      return attack(card);
    case "DEFEND":
      return defend(card, target);
    case "TRANSFER":
    case "SHOW":
      return `${button(text.table.passOn[move.kind])} ${card}`;
    case "TAKE":
      return button(text.roundButton.TAKE);
    case "PASS":
      return button(text.roundButton[pass]);
  }
}

/** Null for an event that is not worth a sentence. */
export function describeEvent(
  text: Text,
  event: TableEvent,
  players: Player[],
  cardName: CardName,
  before: Position | null | undefined,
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
    case "MovePlayed": {
      const move = describeMove(text, event.move, cardName, passButton(event.seat, before));
      return `${nameAt(players, event.seat)}: ${move}${event.timedOut ? says.timedOut : ""}.`;
    }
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
