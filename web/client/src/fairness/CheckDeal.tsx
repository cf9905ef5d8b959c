import { CircleCheck, CircleHelp, CircleX, ShieldCheck } from "lucide-react";
import { useState } from "react";
import { useQuery } from "urql";
import type { Replay } from "../api/types";
import { CardImage } from "../cards/CardImage";
import { ReplayDocument } from "../graphql/generated";
import { useText } from "../i18n";
import { Failure } from "../ui/Failure";
import { Modal } from "../ui/Modal";
import { Loading, Notice } from "../ui/Notice";
import { linkTo } from "../ui/ShareLink";
import { useDealMemory } from "./memory";
import { verifyDeal } from "./verify";

const MARKS = { good: CircleCheck, bad: CircleX, unknown: CircleHelp };

export function CheckDeal({ gameId }: { gameId: string }) {
  const text = useText();
  const [isOpen, setOpen] = useState(false);
  const [{ data, error }] = useQuery({ query: ReplayDocument, variables: { gameId }, pause: !isOpen });
  const missing = error ? <Failure error={error} /> : data && <Notice title={text.replay.notFound} />;
  return (
    <>
      <button type="button" className="button" onClick={() => setOpen(true)}>
        <ShieldCheck size={18} aria-hidden />
        {text.fairness.title}
      </button>
      {isOpen && (
        <Modal title={text.fairness.title} wide onClose={() => setOpen(false)}>
          {data?.replay ? <Findings replay={data.replay} /> : (missing ?? <Loading />)}
        </Modal>
      )}
    </>
  );
}

function Findings({ replay }: { replay: Replay }) {
  const text = useText().fairness;
  const { commitment, seed, entropy } = replay.deal;
  const { sightings, pledges } = useDealMemory();
  const sighting = sightings[replay.id];
  const { deck, seedMatches, deckMatches, contributed } = verifyDeal(replay, sighting, pledges[commitment]);
  const isSound = seedMatches && deckMatches;
  const seedLine = sighting || pledges[commitment] ? text.seedRemembered : text.seedUnwitnessed;
  const pledged = pledges[commitment] ? ` --commitment ${commitment} --entropy ${pledges[commitment]}` : "";
  const command = `durak verify '${linkTo(`/replay/${replay.id}`)}'${pledged}`;
  const findings: [keyof typeof MARKS, string][] = [
    seedMatches ? ["good", seedLine] : ["bad", text.seedDiffers],
    deckMatches ? ["good", text.deckMatches] : ["bad", text.deckDiffers],
    contributed ? ["good", text.contributed] : ["unknown", text.notContributed],
  ];

  return (
    <div className="form">
      <p className="verdict" data-mark={isSound ? "good" : "bad"} role="status">
        {isSound ? text.sound : text.unsound}
      </p>
      <ul className="findings">
        {findings.map(([mark, line]) => {
          const Mark = MARKS[mark];
          return (
            <li key={line}>
              <Mark size={20} data-mark={mark} aria-hidden />
              {line}
            </li>
          );
        })}
      </ul>
      <div>
        <h3 className="caption">{text.deck}</h3>
        <ol className="recomputed">
          {deck.map((code) => (
            <li key={code}>
              <CardImage code={code} />
            </li>
          ))}
        </ol>
      </div>
      <details className="evidence">
        <summary>{text.details}</summary>
        <dl>
          <dt>{text.commitment}</dt>
          <dd>{commitment}</dd>
          <dt>{text.seed}</dt>
          <dd>{seed}</dd>
          <dt>{text.entropy}</dt>
          <dd>{entropy.join(",")}</dd>
          <dt>{text.terminal}</dt>
          <dd>{command}</dd>
        </dl>
        <p className="hint">{text.limits}</p>
      </details>
    </div>
  );
}
