import { useQuery } from "urql";
import type { BotLevel, Rules } from "../api/types";
import { DeckOptionsDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { Choice, optionsOf } from "../ui/Choice";

const PLAYER_COUNTS = [2, 3, 4, 5, 6];

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function RuleChoices({ value: rules, onChange }: Props<Rules>) {
  const text = useText().rules;
  const decks = useQuery({ query: DeckOptionsDocument })[0].data?.deckOptions ?? [];
  const mostPlayers = (size: number) =>
    decks.find((deck) => deck.size === size)?.maxPlayers ?? rules.maxPlayers;
  return (
    <>
      <Choice
        label={text.variant}
        value={rules.variant}
        options={optionsOf(text.variants)}
        onChange={(variant) => onChange({ ...rules, variant })}
      />
      <Choice
        label={text.deck}
        value={rules.deckSize}
        options={decks.map(({ size }) => ({ value: size, label: text.cards(size) }))}
        onChange={(deckSize) =>
          onChange({ ...rules, deckSize, maxPlayers: Math.min(rules.maxPlayers, mostPlayers(deckSize)) })
        }
      />
      <Choice
        label={text.players}
        value={rules.maxPlayers}
        options={PLAYER_COUNTS.map((count) => ({
          value: count,
          label: count,
          disabled: count > mostPlayers(rules.deckSize),
        }))}
        onChange={(maxPlayers) => onChange({ ...rules, maxPlayers })}
      />
      <Choice
        label={text.whoCanAdd}
        value={rules.adders}
        options={optionsOf(text.adders)}
        onChange={(adders) => onChange({ ...rules, adders })}
      />
    </>
  );
}

export function BotLevelChoice({ value, onChange }: Props<BotLevel>) {
  const text = useText().bots;
  return (
    <div className="form bot-level">
      <Choice label={text.level} value={value} options={optionsOf(text.levels)} onChange={onChange} />
      <p className="hint">{text.about[value]}</p>
    </div>
  );
}
