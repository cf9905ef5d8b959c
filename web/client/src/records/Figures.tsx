import type { FullRecordFragment } from "../graphql/generated";
import { useText } from "../i18n";
import { formatRating } from "./record";

export function Figures({ user: { rating, rank, stats } }: { user: FullRecordFragment }) {
  const text = useText().records;
  const figures = [
    [text.rating, formatRating(rating)],
    [text.rank, rank ?? "—"],
    [text.played, stats.played],
    [text.firstPlaces, stats.firstPlaces],
    [text.draws, stats.draws],
    [text.lost, stats.lost],
  ];
  return (
    <dl className="figures">
      {figures.map(([name, value]) => (
        <div key={name} className="panel">
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
