import "@fontsource-variable/manrope";
import "@fontsource-variable/playfair-display";
import "./sheets.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { followViewer } from "./account/viewer";
import { listenToHost } from "./frame/host";
import { followLanguage } from "./i18n";
import { Translated } from "./i18n/Translated";
import { guardAgainstDoubleTaps } from "./ui/doubleTap";

followLanguage();
listenToHost();
followViewer();
guardAgainstDoubleTaps();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <Translated>
      <App />
    </Translated>
  </StrictMode>,
);
