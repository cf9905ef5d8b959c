import type { CSSProperties } from "react";
import type { Game, Table } from "../api/types";
import { CardImage } from "../cards/CardImage";
import { cardsOf, sortHand } from "../cards/cards";
import { useHandOrder } from "../cards/HandOrder";
import { useText } from "../i18n";
import { nameAt } from "../table/seating";

/** The other seats' hands that the viewer may see, face up in a row above the table. */
export function OpenHands({ table, game }: { table: Table; game: Game }) {
  const text = useText();
  const order = useHandOrder();
  const open = table.practice?.openHands ?? [];
  // A bare name would seem to own the next hand. A lone one stays, so that the board does not move.
  const hands = open.filter(({ cards }) => cards.length > 0 || open.length === 1);
  if (!hands.length) return null;
  // While a bout's last card is held on show, the hands are still those from before it.
  const played = new Set(cardsOf(game.pairs));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <ul className="practice-hands" aria-label={text.practice.openHands} tabIndex={0}>
      {hands.map(({ seat, cards }) => (
        <li key={seat} style={{ "--count": cards.length } as CSSProperties}>
          <strong>{nameAt(game.players, seat)}</strong>
          {sortHand(cards, game.trump.code, order)
            .filter((code) => !played.has(code))
            .map((code) => (
              <CardImage key={code} code={code} />
            ))}
        </li>
      ))}
    </ul>
  );
}
