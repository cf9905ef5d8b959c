import { useQuery } from "urql";
import type { BotLevel, Rules } from "../api/types";
import { DeckOptionsDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { Choice, optionsOf } from "../ui/Choice";
import { MoreRules } from "./MoreRules";
import { fitted } from "./rules";

const PLAYER_COUNTS = [2, 3, 4, 5, 6];

interface Props<Value> {
  value: Value;
  onChange: (value: Value) => void;
}

export function RuleChoices({
  value: rules,
  onChange,
  isPartyKnown = false,
  isTournament = false,
}: Props<Rules> & { isPartyKnown?: boolean; isTournament?: boolean }) {
  const text = useText().rules;
  const decks = useQuery({ query: DeckOptionsDocument })[0].data?.deckOptions ?? [];
  const mostPlayers = (size: number) =>
    decks.find((deck) => deck.size === size)?.maxPlayers ?? rules.maxPlayers;
  const change = (changed: Partial<Rules>) => onChange(fitted({ ...rules, ...changed }));
  return (
    <>
      <Choice
        label={text.variant}
        value={rules.variant}
        options={optionsOf(text.variants)}
        onChange={(variant) => change({ variant })}
      />
      <Choice
        label={text.deck}
        value={rules.deckSize}
        options={decks.map(({ size, maxPlayers }) => ({
          value: size,
          label: text.cards(size),
          disabled: isPartyKnown && maxPlayers < rules.maxPlayers,
        }))}
        onChange={(deckSize) =>
          change({ deckSize, maxPlayers: Math.min(rules.maxPlayers, mostPlayers(deckSize)) })
        }
      />
      {!isPartyKnown && (
        <Choice
          label={text.players}
          value={rules.maxPlayers}
          options={PLAYER_COUNTS.map((count) => ({
            value: count,
            label: count,
            disabled: count > mostPlayers(rules.deckSize),
          }))}
          onChange={(maxPlayers) => change({ maxPlayers })}
        />
      )}
      <Choice
        label={text.whoCanAdd}
        value={rules.adders}
        options={optionsOf(text.adders)}
        onChange={(adders) => change({ adders })}
      />
      <MoreRules rules={rules} onChange={change} isTournament={isTournament} />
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
