import { SiteOverviewDocument } from "../graphql/generated";
import { optionsOf } from "../ui/Choice";
import { Read } from "./reading";
import { useModerationText } from "./text";

export function Overview() {
  const text = useModerationText();
  return (
    <Read query={SiteOverviewDocument} variables={{}}>
      {({ site }) => (
        <dl className="panel mod-overview">
          {optionsOf(text.overview).map(({ value: figure, label }) => (
            <div key={figure}>
              <dt>{label}</dt>
              <dd>{site.overview[figure]}</dd>
            </div>
          ))}
        </dl>
      )}
    </Read>
  );
}
