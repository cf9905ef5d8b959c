/**
 * @generated SignedSource<<93abf1b15aa0c3f8437ec5e04bd86aa4>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import { ConcreteRequest } from 'relay-runtime';
export type mainSignInMutation$variables = Record<PropertyKey, never>;
export type mainSignInMutation$data = {
  readonly guestSignIn: {
    readonly token: string | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type mainSignInMutation = {
  response: mainSignInMutation$data;
  variables: mainSignInMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Literal",
        "name": "name",
        "value": "Relay"
      }
    ],
    "concreteType": "SignInPayload",
    "kind": "LinkedField",
    "name": "guestSignIn",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "token",
        "storageKey": null
      },
      {
        "alias": null,
        "args": null,
        "concreteType": "UserError",
        "kind": "LinkedField",
        "name": "userErrors",
        "plural": true,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "message",
            "storageKey": null
          }
        ],
        "storageKey": null
      }
    ],
    "storageKey": "guestSignIn(name:\"Relay\")"
  }
];
return {
  "fragment": {
    "argumentDefinitions": [],
    "kind": "Fragment",
    "metadata": null,
    "name": "mainSignInMutation",
    "selections": (v0/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [],
    "kind": "Operation",
    "name": "mainSignInMutation",
    "selections": (v0/*:: as any*/)
  },
  "params": {
    "cacheID": "b8d48c1edacc04c187ac701206db7c4c",
    "id": null,
    "metadata": {},
    "name": "mainSignInMutation",
    "operationKind": "mutation",
    "text": "mutation mainSignInMutation {\n  guestSignIn(name: \"Relay\") {\n    token\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "b313f13e2b4ecf51134baf0beaed6c9a";

export default node;
