import { StrictMode, Suspense } from "react";
import { createRoot } from "react-dom/client";
import { commitMutation, graphql, RelayEnvironmentProvider } from "react-relay";
import type { mainSignInMutation } from "./__generated__/mainSignInMutation.graphql";
import { App } from "./App";
import { createEnvironment } from "./environment";
import { connect } from "./socket";

const SIGN_IN = graphql`
  mutation mainSignInMutation {
    guestSignIn(name: "Relay") { token userErrors { message } }
  }
`;

function signIn(): Promise<string> {
  return new Promise((resolve, onError) =>
    commitMutation<mainSignInMutation>(createEnvironment(connect()), {
      mutation: SIGN_IN,
      variables: {},
      onCompleted: ({ guestSignIn: { token, userErrors } }) => (token ? resolve(token) : onError(userErrors)),
      onError,
    }),
  );
}

const token = sessionStorage.getItem("token") ?? (await signIn());
sessionStorage.setItem("token", token);

createRoot(document.getElementById("app") as HTMLElement).render(
  <StrictMode>
    <RelayEnvironmentProvider environment={createEnvironment(connect(token))}>
      <Suspense fallback="Loading…">
        <App />
      </Suspense>
    </RelayEnvironmentProvider>
  </StrictMode>,
);
