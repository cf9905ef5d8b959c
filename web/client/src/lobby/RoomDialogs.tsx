import { type SubmitEvent, useState } from "react";
import { LIMITS } from "../api/limits";
import type { BotLevel } from "../api/types";
import { useText } from "../i18n";
import { Toggle } from "../ui/Choice";
import { Field } from "../ui/Field";
import { Modal } from "../ui/Modal";
import { useLastRules } from "./lastRules";
import { BotLevelChoice, RuleChoices } from "./RuleChoices";
import { addBots, createTable } from "./seats";
import { useGoToTable } from "./useGoToTable";

export function CreateRoomDialog({ onClose }: { onClose: () => void }) {
  const text = useText();
  const [name, setName] = useState("");
  const [rules, setRules, remember] = useLastRules("room");
  const [isPrivate, setPrivate] = useState(false);
  const [busy, create] = useGoToTable(() => {
    remember();
    return createTable({ ...rules, name: name.trim() || text.stockNames.tables.usual, isPrivate });
  });

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    void create();
  }

  return (
    <Modal title={text.lobby.createRoom} onClose={onClose}>
      <form className="form room-form" onSubmit={onSubmit}>
        <Field
          label={text.lobby.tableName}
          value={name}
          onChange={setName}
          limit={LIMITS.tableName}
          placeholder={text.stockNames.tables.usual}
        />
        <RuleChoices value={rules} onChange={setRules} />
        <Toggle label={text.rules.byInvitation} checked={isPrivate} onChange={setPrivate} />
        <button type="submit" className="button primary" disabled={busy}>
          {text.lobby.create}
        </button>
      </form>
    </Modal>
  );
}

export function BotGameDialog({ onClose }: { onClose: () => void }) {
  const text = useText();
  const [level, setLevel] = useState<BotLevel>("NORMAL");
  const [rules, setRules, remember] = useLastRules("bots");
  const [busy, start] = useGoToTable(async () => {
    remember();
    const tableId = await createTable({ ...rules, name: text.stockNames.tables.bots, isPrivate: true });
    if (tableId) await addBots(tableId, level, rules.maxPlayers - 1);
    return tableId;
  });

  return (
    <Modal title={text.lobby.playWithBots} onClose={onClose}>
      <div className="form room-form">
        <BotLevelChoice value={level} onChange={setLevel} />
        <RuleChoices value={rules} onChange={setRules} />
        <button type="button" className="button primary" disabled={busy} onClick={start}>
          {text.bots.deal}
        </button>
      </div>
    </Modal>
  );
}
