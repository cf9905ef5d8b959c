import type { TableFilter } from "../graphql/generated";
import { useText } from "../i18n";
import { Choice, optionsOf } from "../ui/Choice";
import { useFilter } from "./filter";

const ANY = "any";

export function VariantFilter() {
  const text = useText();
  return (
    <Filter
      field="variant"
      label={text.rules.variant}
      any={text.lobby.allTables}
      names={text.rules.variants}
      hideLabel
    />
  );
}

/** Folded away, but its heading names whatever is chosen inside. */
export function MoreFilters() {
  const { filters, house } = useText();
  const filter = useFilter();
  const choices = [
    { field: "pace", label: house.pace, names: house.paces },
    { field: "teams", label: house.names.teams, names: filters.teams },
    { field: "hasHouseRules", label: filters.house, names: filters.houseRules },
  ] as const;
  const chosen = choices.flatMap(({ field, names }) => (names as Names)[String(filter[field])] ?? []);
  return (
    <details className="fold filters">
      <summary>
        {filters.title} <small>{chosen.join(" · ")}</small>
      </summary>
      <div className="form">
        {choices.map((choice) => (
          <Filter key={choice.field} {...choice} any={filters.any} />
        ))}
      </div>
    </details>
  );
}

/** By each value's spelling. */
type Names = Record<string, string>;

interface Props {
  field: keyof TableFilter;
  label: string;
  any: string;
  names: Names;
  hideLabel?: boolean;
}

const SPELT: Record<string, boolean | undefined> = { [ANY]: undefined, true: true, false: false };

function Filter({ field, any, names, ...rest }: Props) {
  return (
    <Choice
      {...rest}
      value={String(useFilter()[field] ?? ANY)}
      options={optionsOf<string>({ [ANY]: any, ...names })}
      onChange={(value) => useFilter.setState({ [field]: value in SPELT ? SPELT[value] : value })}
    />
  );
}
