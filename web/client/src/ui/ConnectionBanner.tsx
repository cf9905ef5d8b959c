import { useSocket } from "../api/socket";
import { useText } from "../i18n";

export function ConnectionBanner() {
  const text = useText();
  const status = useSocket((state) => state.status);
  return (
    <div className="connection" aria-live="polite">
      {status !== "online" && (
        <p>
          <span className="spinner" />
          {text.connection[status]}
        </p>
      )}
    </div>
  );
}
