import { IdCard } from "lucide-react";
import { useState } from "react";
import { useQuery } from "urql";
import { mutate } from "../api/client";
import { randomKey } from "../api/random";
import type { Table } from "../api/types";
import { GiftSectionsDocument, GiftSendDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { showPlayer } from "../records/PlayerCard";
import { Avatar } from "../ui/Avatar";
import { Choice } from "../ui/Choice";
import { Modal } from "../ui/Modal";
import { Loading, Notice } from "../ui/Notice";
import { useBusy } from "../ui/useBusy";
import { GiftPicture } from "./GiftPicture";

interface Props {
  table: Table;
  firstRecipientId: string | undefined;
  onClose: () => void;
}

export function GiftDialog({ table, firstRecipientId, onClose }: Props) {
  const text = useText();
  const tableId = table.id;
  const sections = useQuery({ query: GiftSectionsDocument })[0].data?.giftSections;
  const others = table.seats.filter((seat) => seat.number !== table.viewerSeat).map((seat) => seat.user);
  // The choice outlasts a leave, so that the gift cannot go to someone else.
  const [chosen, choose] = useState(others.find((user) => user.id === firstRecipientId));
  if (!chosen && others[0]) choose(others[0]);
  const [sectionId, setSectionId] = useState<string>();

  const recipient = others.find((user) => user.id === chosen?.id);
  const section = sections?.find(({ id }) => id === sectionId) ?? sections?.[0];

  const [busy, give] = useBusy(async (toUserId: string, giftId: string) => {
    if (await mutate(GiftSendDocument, { tableId, toUserId, giftId, idempotencyKey: randomKey() })) onClose();
  });

  return (
    <Modal title={text.gifts.title} wide onClose={onClose}>
      {!others.length && <Notice title={text.gifts.nobody} />}
      {others.length > 0 && !section && <Loading />}
      {chosen && others.length > 0 && sections && section && (
        <div className="form gift-form">
          <Choice
            label={text.gifts.recipient}
            look="recipients"
            value={chosen.id}
            onChange={(id) => choose(others.find((user) => user.id === id))}
            options={others.map((user) => ({
              value: user.id,
              label: (
                <>
                  <Avatar user={user} />
                  <span className="clipped">{user.name}</span>
                </>
              ),
            }))}
          />
          {recipient ? (
            <button type="button" className="button small" onClick={() => showPlayer(recipient)}>
              <IdCard size={18} aria-hidden />
              <span className="clipped">{text.player.open(recipient.name)}</span>
            </button>
          ) : (
            <p className="problem" role="alert">
              {text.gifts.gone(chosen.name)}
            </p>
          )}
          <Choice
            label={text.gifts.section}
            hideLabel
            look="sections"
            value={section.id}
            onChange={setSectionId}
            options={sections.map(({ id, name }) => ({ value: id, label: name }))}
          />
          <ul className="gifts">
            {section.gifts.map((gift) => (
              <li key={gift.id}>
                <button
                  type="button"
                  aria-label={gift.name}
                  disabled={busy || !recipient}
                  onClick={() => give(chosen.id, gift.id)}
                >
                  <GiftPicture gift={gift} />
                  <small aria-hidden>{gift.name}</small>
                </button>
              </li>
            ))}
          </ul>
        </div>
      )}
    </Modal>
  );
}
