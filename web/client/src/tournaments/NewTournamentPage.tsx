import { type SubmitEvent, useState } from "react";
import { useLocation } from "wouter";
import { requireUser } from "../account/SignIn";
import { submit } from "../api/client";
import { LIMITS } from "../api/limits";
import { randomKey } from "../api/random";
import { TournamentCreateDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { useLastRules } from "../lobby/lastRules";
import { RuleChoices } from "../lobby/RuleChoices";
import { Choice, optionsOf, Toggle } from "../ui/Choice";
import { Field } from "../ui/Field";
import { Page } from "../ui/Page";
import { useBusy } from "../ui/useBusy";
import { tournamentPath } from "./path";
import { usePageText } from "./text";

const QUARTER_MS = 15 * 60_000;

/** A round time that is a quarter to half an hour away, as a `datetime-local` field takes it. */
function soon(): string {
  const moment = new Date(Math.ceil(Date.now() / QUARTER_MS + 1) * QUARTER_MS);
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

export function NewTournamentPage() {
  const text = useText();
  const { form, tablesOf, about } = usePageText();
  const [location, navigate] = useLocation();
  const [name, setName] = useState("");
  const [start, setStart] = useState<keyof typeof form.starts>("now");
  const [startsAt, setStartsAt] = useState(soon);
  const [minutes, setMinutes] = useState("45");
  const [rules, setRules, remember] = useLastRules("tournament");
  const [isPrivate, setPrivate] = useState(false);
  const [allowsBots, setAllowsBots] = useState(false);
  const [problem, setProblem] = useState<string>();
  const stockName = text.stockNames.tables.tournament;

  const [busy, create] = useBusy(async () => {
    if (!(await requireUser())) return;
    remember();
    const { maxPlayers: tableSize, opener: _, ...otherRules } = rules;
    const input = {
      name: name.trim() || stockName,
      rules: otherRules,
      tableSize,
      startsAt: start === "later" ? new Date(startsAt).toISOString() : null,
      minutes: Number(minutes),
      isPrivate,
      allowsBots,
      idempotencyKey: randomKey(),
    };
    const outcome = await submit(TournamentCreateDocument, { input });
    if (!outcome.ok) setProblem(outcome.message);
    else if (outcome.payload.tournament)
      navigate(tournamentPath(location, outcome.payload.tournament.id), { replace: true });
  });

  function onSubmit(event: SubmitEvent) {
    event.preventDefault();
    void create();
  }

  const summary = [
    text.rules.variants[rules.variant],
    text.rules.cards(rules.deckSize),
    tablesOf(rules.maxPlayers),
  ];
  return (
    <Page title={text.tournaments.create} narrow>
      <form className="panel form tournament-form" onSubmit={onSubmit}>
        <Field
          label={form.name}
          value={name}
          onChange={setName}
          limit={LIMITS.tableName}
          placeholder={stockName}
        />
        <div className="tournament-times">
          <Choice label={form.start} value={start} options={optionsOf(form.starts)} onChange={setStart} />
          <Field
            label={form.minutes}
            type="number"
            min={1}
            max={720}
            required
            value={minutes}
            onChange={setMinutes}
          />
        </div>
        {start === "later" && (
          <Field
            label={form.startsAt}
            type="datetime-local"
            // Without it, a year may have six digits, which `Date` does not read.
            max="9999-01-01T00:00"
            required
            value={startsAt}
            onChange={setStartsAt}
          />
        )}
        <details className="fold">
          <summary>
            {form.rules} <small>{summary.join(" · ")}</small>
          </summary>
          <div className="form">
            <RuleChoices value={rules} onChange={setRules} isTournament />
          </div>
        </details>
        <Toggle label={form.isPrivate} checked={isPrivate} onChange={setPrivate} />
        <Toggle label={form.allowsBots} checked={allowsBots} onChange={setAllowsBots} />
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        <button type="submit" className="button primary" disabled={busy}>
          {text.lobby.create}
        </button>
      </form>
      <p className="hint">{about}</p>
    </Page>
  );
}
