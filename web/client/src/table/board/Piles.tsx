import type { Game } from "../../api/types";
import { CardImage } from "../../cards/CardImage";
import { isRed, SUIT_SIGNS, shortName, suitOf } from "../../cards/cards";
import { useText } from "../../i18n";
import { type Spot, spotStyle } from "../layout/geometry";
import type { Zones } from "../layout/zones";

const STOCK_LAYERS = [1, 6, 12, 18];
const DISCARD_ANGLES = [-11, 9, -3, 14];

function Back({ spot }: { spot: Spot }) {
  return (
    <div className="placed" style={spotStyle(spot)}>
      <CardImage code={null} />
    </div>
  );
}

interface Props {
  game: Game;
  zones: Zones;
  /** False for a game that began from a position. */
  wasDealt: boolean;
}

/** The stock with the trump under it, and the discard pile. */
export function Piles({ game, zones: { stock, trump, discard }, wasDealt }: Props) {
  const text = useText();
  const { stockCount, discardCount } = game;
  const { code } = game.trump;
  // Nobody has drawn before the first bout ends, so the deal took the whole deck, and the trump with it.
  const isTrumpDealt = wasDealt && stockCount === 0 && game.bout === 1;
  const rise = stock.width / 40;
  return (
    <div
      className="piles"
      role="img"
      aria-label={text.table.piles(text.card(code), stockCount, discardCount)}
    >
      {stockCount > 0 || isTrumpDealt ? (
        <div className="placed" style={spotStyle(isTrumpDealt ? stock : trump)} data-card={code}>
          <CardImage code={code} silent />
        </div>
      ) : (
        <div
          className="placed trump-mark"
          style={{ ...spotStyle(stock), fontSize: stock.width * 0.56 }}
          data-red={isRed(code)}
        >
          <span>{SUIT_SIGNS[suitOf(code)]}</span>
        </div>
      )}
      {STOCK_LAYERS.filter((least) => stockCount > least).map((least, layer) => (
        <Back key={least} spot={{ ...stock, x: stock.x - layer * rise * 0.6, y: stock.y - layer * rise }} />
      ))}
      <div className="placed stock-count" style={spotStyle({ ...stock, y: stock.y + stock.width * 0.58 })}>
        <span>{stockCount || (wasDealt && !isTrumpDealt ? shortName(code) : text.table.trump)}</span>
      </div>
      {DISCARD_ANGLES.slice(0, Math.ceil(discardCount / 2)).map((angle) => (
        <Back key={angle} spot={{ ...discard, angle }} />
      ))}
    </div>
  );
}
