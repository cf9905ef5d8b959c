import "graphiql/setup-workers/vite";
import "graphiql/style.css";
import { GraphiQL } from "graphiql";
import { createRoot } from "react-dom/client";
import { LATEST_TABLE, rememberingTransport } from "./transport";

const examples = import.meta.glob<string>("./examples/*.graphql", {
  query: "?raw",
  import: "default",
  eager: true,
});

const tabs = Object.values(examples).map((query) => ({
  query,
  variables: query.includes("$tableId") ? JSON.stringify({ tableId: LATEST_TABLE }, null, 2) : null,
}));

const root = document.getElementById("graphiql");
if (root) {
  const transport = rememberingTransport(location.origin + location.pathname);
  createRoot(root).render(
    <GraphiQL
      transport={transport}
      defaultTabs={tabs}
      defaultEditorToolsVisibility="variables"
      brand="Durak Online API"
    />,
  );
}
