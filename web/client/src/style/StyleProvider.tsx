import { createContext, type ReactNode, use, useLayoutEffect, useMemo } from "react";
import { useQuery } from "urql";
import { type StyleChoice, usePreferences } from "../account/preferences";
import { useViewer } from "../account/viewer";
import { errorMessage, submit } from "../api/client";
import { currentToken } from "../api/session";
import { StylesDocument, StyleUpdateDocument } from "../graphql/generated";
import { Loading, Notice } from "../ui/Notice";
import { resolveStyle, type Style } from "./resolve";

const StyleContext = createContext<Style | null>(null);

export function useStyle(): Style {
  const style = use(StyleContext);
  if (!style) throw new Error("useStyle needs a StyleProvider above it.");
  return style;
}

/** The account's copy serves other devices, and frames that cannot read this browser's storage. */
export function chooseStyle(choice: StyleChoice): void {
  usePreferences.setState(({ style }) => ({ style: { ...style, ...choice } }));
  if (currentToken()) void submit(StyleUpdateDocument, choice);
}

export function StyleProvider({ children }: { children: ReactNode }) {
  const [{ data, error }] = useQuery({ query: StylesDocument });
  const saved = usePreferences((state) => state.style);
  const account = useViewer()?.style;
  const style = useMemo(() => data && resolveStyle(data.styles, saved, account), [data, saved, account]);

  const felt = style?.color.hex;
  useLayoutEffect(() => {
    if (felt) document.documentElement.style.setProperty("--felt", felt);
  }, [felt]);

  if (!style)
    return <main className="screen">{error ? <Notice title={errorMessage(error)} /> : <Loading />}</main>;
  return <StyleContext value={style}>{children}</StyleContext>;
}
