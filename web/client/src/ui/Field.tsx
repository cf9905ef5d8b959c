import type { ComponentProps } from "react";

interface Props extends Omit<ComponentProps<"input">, "onChange"> {
  label: string;
  onChange: (value: string) => void;
}

export function Field({ label, onChange, ...rest }: Props) {
  return (
    <label className="field">
      <span className="caption">{label}</span>
      <input
        className="input"
        autoComplete="off"
        onChange={(event) => onChange(event.target.value)}
        {...rest}
      />
    </label>
  );
}
