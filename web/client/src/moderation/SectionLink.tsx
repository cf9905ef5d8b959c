import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";

interface Props {
  section: "reports" | "users" | "tables" | "tournaments";
  id: string;
  children: ReactNode;
}

/** A link to one thing's own page. On that page it is plain text. */
export function SectionLink({ section, id, children }: Props) {
  const [location] = useLocation();
  const href = `/moderation/${section}/${id}`;
  if (location === href) return <span>{children}</span>;
  return (
    <Link href={href} className="mod-link">
      {children}
    </Link>
  );
}
