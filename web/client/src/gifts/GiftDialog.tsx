import { useState } from "react";
import { useQuery } from "urql";
import { mutate } from "../api/client";
import { randomKey } from "../api/random";
import type { Table } from "../api/types";
import { GiftSectionsDocument, GiftSendDocument, SeatedRecordsDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { describeRecord } from "../records/record";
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
  const records = useQuery({ query: SeatedRecordsDocument, variables: { tableId } })[0].data?.table?.seats;
  const [recipientId, setRecipientId] = useState(firstRecipientId);
  const [sectionId, setSectionId] = useState<string>();

  const others = table.seats.filter((seat) => seat.number !== table.viewerSeat).map((seat) => seat.user);
  const recipient = others.find((user) => user.id === recipientId) ?? others[0];
  const record = records?.find((seat) => seat.user.id === recipient?.id)?.user;
  const section = sections?.find(({ id }) => id === sectionId) ?? sections?.[0];

  const [busy, give] = useBusy(async (toUserId: string, giftId: string) => {
    if (await mutate(GiftSendDocument, { tableId, toUserId, giftId, idempotencyKey: randomKey() })) onClose();
  });

  return (
    <Modal title={text.gifts.title} wide onClose={onClose}>
      {!recipient && <Notice title={text.gifts.nobody} />}
      {recipient && !section && <Loading />}
      {recipient && sections && section && (
        <div className="form gift-form">
          <Choice
            label={text.gifts.recipient}
            look="recipients"
            value={recipient.id}
            onChange={setRecipientId}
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
          <p className="hint">{record && !record.isBot && describeRecord(text, record)}</p>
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
                  disabled={busy}
                  onClick={() => give(recipient.id, gift.id)}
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
