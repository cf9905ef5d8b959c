import { type SubmitEvent, useState } from "react";
import { LIMITS } from "../api/limits";
import type { BotLevel, Rules } from "../api/types";
import { useText } from "../i18n";
import { Toggle } from "../ui/Choice";
import { Field } from "../ui/Field";
import { Modal } from "../ui/Modal";
import { BotLevelChoice, RuleChoices } from "./RuleChoices";
import { addBot, createTable } from "./seats";
import { useGoToTable } from "./useGoToTable";

const USUAL_RULES: Rules = { variant: "CLASSIC", deckSize: 36, maxPlayers: 4, adders: "EVERYONE" };

export function CreateRoomDialog({ onClose }: { onClose: () => void }) {
  const text = useText();
  const [name, setName] = useState("");
  const [rules, setRules] = useState(USUAL_RULES);
  const [autoPass, setAutoPass] = useState(true);
  const [isPrivate, setPrivate] = useState(false);
  const [busy, create] = useGoToTable(() =>
    createTable({ ...rules, name: name.trim() || text.stockNames.tables.usual, autoPass, isPrivate }),
  );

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
        <Toggle label={text.rules.autoPass} checked={autoPass} onChange={setAutoPass} />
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
  const [rules, setRules] = useState({ ...USUAL_RULES, maxPlayers: 2 });
  const [busy, start] = useGoToTable(async () => {
    const tableId = await createTable({ ...rules, name: text.stockNames.tables.bots, isPrivate: true });
    for (let seated = 1; tableId && seated < rules.maxPlayers; seated++) {
      if (!(await addBot(tableId, level))) break;
    }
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
