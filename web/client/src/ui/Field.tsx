import { type ComponentProps, useId } from "react";
import { useText } from "../i18n";

interface Props extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** The most characters that the server takes. */
  limit?: number;
}

export function Field({ label, value, onChange, limit, ...rest }: Props) {
  const text = useText();
  const id = useId();
  // As the server counts. `maxLength` would count an emoji twice, and cut pasted text unnoticed.
  const length = [...value.trim()].length;
  return (
    <div className="field">
      <span className="caption">
        <label htmlFor={id}>{label}</label>
        {limit && <span id={`${id}-limit`}>{text.used(length, limit)}</span>}
      </span>
      <input
        id={id}
        className="input"
        autoComplete="off"
        aria-describedby={limit ? `${id}-limit` : undefined}
        aria-invalid={limit !== undefined && length > limit}
        value={value}
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </div>
  );
}
