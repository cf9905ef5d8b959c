import { useNow } from "../table/useNow";
import { usePageText } from "./text";

const twoDigits = (number: number): string => String(number).padStart(2, "0");

/** Whole seconds until a moment by the server's clock, and never fewer than none. */
export function useSecondsUntil(moment: string | null | undefined, clockOffset: number): number {
  const serverNow = useNow() + clockOffset;
  return moment ? Math.max(0, Math.ceil((Date.parse(moment) - serverNow) / 1000)) : 0;
}

export function Countdown({ label, seconds }: { label: string; seconds: number }) {
  const text = usePageText();
  const days = Math.floor(seconds / 86_400);
  const hours = Math.floor(seconds / 3600) % 24;
  const minutes = Math.floor(seconds / 60) % 60;
  const clock = `${hours ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
  return (
    <p className="countdown" role="timer">
      <span>{label}</span> <strong>{days ? text.daysAndHours(days, hours) : clock}</strong>
    </p>
  );
}
