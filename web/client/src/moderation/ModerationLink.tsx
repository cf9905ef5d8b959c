import { ShieldCheck } from "lucide-react";
import { Link } from "wouter";
import { useViewer } from "../account/viewer";
import { useText } from "../i18n";

/** The way to the moderators' page. Nobody else sees it. */
export function ModerationLink() {
  const text = useText();
  if (!useViewer()?.isModerator) return null;
  return (
    <Link href="/moderation" className="button">
      <ShieldCheck size={18} aria-hidden />
      {text.nav.moderation}
    </Link>
  );
}
