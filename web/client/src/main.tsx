import "@fontsource-variable/manrope";
import "@fontsource-variable/playfair-display";
import "./ui/base.css";
import "./ui/controls.css";
import { StrictMode } from "react";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { followViewer } from "./account/viewer";
import { listenToHost } from "./frame/host";
import { guardAgainstDoubleTaps } from "./ui/doubleTap";

listenToHost();
followViewer();
guardAgainstDoubleTaps();

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
