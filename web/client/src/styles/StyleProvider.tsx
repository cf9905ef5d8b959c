import { createContext, type ReactNode, use, useEffect, useLayoutEffect, useMemo } from "react";
import { useQuery } from "urql";
import { type StyleChoice, usePreferences } from "../account/preferences";
import { useViewer } from "../account/viewer";
import { errorMessage, submit } from "../api/client";
import { useIsOnline } from "../api/socket";
import type { StyleCatalog } from "../api/types";
import { StylesDocument, StyleUpdateDocument } from "../graphql/generated";
import { Loading, Notice } from "../ui/Notice";
import { resolveStyle, type Style, stillOffered } from "./resolve";

const StyleContext = createContext<Style | null>(null);

export function useStyle(): Style {
  const style = use(StyleContext);
  if (!style) throw new Error("useStyle needs a StyleProvider above it.");
  return style;
}

export function chooseStyle(choice: StyleChoice): void {
  usePreferences.setState(({ style }) => ({ style: { ...style, ...choice }, isStyleSent: false }));
}

/**
 * The account's copy serves other devices, and frames that cannot read this browser's storage.
 * A choice made before signing in, or offline, is sent as soon as it can be.
 */
function useAccountCopy(catalog: StyleCatalog | undefined): void {
  const userId = useViewer()?.user.id;
  const isOnline = useIsOnline();
  const { style, isStyleSent } = usePreferences();
  useEffect(() => {
    const choice = catalog && stillOffered(catalog, style);
    if (isStyleSent || !userId || !isOnline || !choice || !Object.values(choice).some(Boolean)) return;
    let isLatest = true;
    void submit(StyleUpdateDocument, choice).then(({ ok }) => {
      if (ok && isLatest) usePreferences.setState({ isStyleSent: true });
    });
    return () => {
      isLatest = false;
    };
  }, [catalog, style, isStyleSent, userId, isOnline]);
}

export function StyleProvider({ children }: { children: ReactNode }) {
  const [{ data, error }] = useQuery({ query: StylesDocument });
  const saved = usePreferences((state) => state.style);
  // By its ids, since the viewer arrives anew at every turn.
  const { deck, back, color } = useViewer()?.style ?? {};
  const [deckId, backId, colorId] = [deck?.id, back?.id, color?.id];
  const style = useMemo(
    () => data && resolveStyle(data.styles, saved, { deckId, backId, colorId }),
    [data, saved, deckId, backId, colorId],
  );
  useAccountCopy(data?.styles);

  const felt = style?.color.hex;
  useLayoutEffect(() => {
    if (felt) document.documentElement.style.setProperty("--chosen-felt", felt);
  }, [felt]);

  if (!style)
    return <main className="screen">{error ? <Notice title={errorMessage(error)} /> : <Loading />}</main>;
  return <StyleContext value={style}>{children}</StyleContext>;
}
