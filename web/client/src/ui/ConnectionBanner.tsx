import { useIsStale } from "../api/delivery";
import { useSocket } from "../api/socket";
import { useText } from "../i18n";

/** Says that the screen may be behind, because the connection is down or a subscription was refused. */
export function ConnectionBanner() {
  const text = useText();
  const status = useSocket((state) => state.status);
  const isStale = useIsStale();
  return (
    <div className="connection" aria-live="polite">
      {(status !== "online" || isStale) && (
        <p>
          <span className="spinner" />
          {status === "online" ? text.stale : text.connection[status]}
        </p>
      )}
    </div>
  );
}
