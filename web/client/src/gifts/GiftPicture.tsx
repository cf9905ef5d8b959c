import type { Gift } from "../api/types";

export function GiftPicture({ gift }: { gift: Gift }) {
  return gift.imageUrl ? (
    <img className="gift-picture" src={gift.imageUrl} alt={gift.name} />
  ) : (
    <span className="gift-picture" role="img" aria-label={gift.name}>
      {gift.emoji}
    </span>
  );
}
