import { type ReactNode, useEffect, useState } from "react";
import { useText } from "../i18n";
import { Loading, Notice } from "./Notice";
import { Page } from "./Page";

interface Props<Module> {
  /** The same function at each render. */
  load: () => Promise<Module>;
  children: (module: Module) => ReactNode;
}

const modules = new Map<unknown, unknown>();

/** Fetches a screen's code, so that it opens at once. A failure is told only when the screen is opened. */
export const preload = (load: () => Promise<unknown>): Promise<unknown> =>
  load().then(
    (module) => modules.set(load, module),
    () => {},
  );

/** A screen whose code is fetched when it is first opened. React's `lazy` would keep a failure for good. */
export function OnDemand<Module>({ load, children }: Props<Module>) {
  const text = useText();
  const [settled, setSettled] = useState<{ load: unknown }>();
  useEffect(() => {
    let isWanted = true;
    void preload(load).then(() => isWanted && setSettled({ load }));
    return () => {
      isWanted = false;
    };
  }, [load]);

  if (modules.has(load)) return children(modules.get(load) as Module);
  if (settled?.load === load) return <NotLoaded />;
  return (
    <main className="screen" aria-busy>
      <title>{text.brand}</title>
      <Loading />
    </main>
  );
}

/** Only a reload helps after an upgrade of the server, which renames the files. */
function NotLoaded() {
  const text = useText().notLoaded;
  return (
    <Page title={text.title} narrow>
      <Notice title={text.causes}>
        <button type="button" className="button primary" onClick={() => location.reload()}>
          {text.reload}
        </button>
      </Notice>
    </Page>
  );
}
