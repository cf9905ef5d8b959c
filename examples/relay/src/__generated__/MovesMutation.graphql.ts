/**
 * @generated SignedSource<<3012f6d47dd78bea53adbe3f64146e70>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import { ConcreteRequest } from 'relay-runtime';
export type MoveKind = "ATTACK" | "DEFEND" | "PASS" | "SHOW" | "TAKE" | "TRANSFER" | "%future added value";
export type MovePlayInput = {
  card?: string | null | undefined;
  idempotencyKey?: string | null | undefined;
  kind: MoveKind;
  seenVersion?: number | null | undefined;
  tableId: string;
  target?: string | null | undefined;
};
export type MovesMutation$variables = {
  input: MovePlayInput;
};
export type MovesMutation$data = {
  readonly movePlay: {
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
    readonly version: number | null | undefined;
  };
};
export type MovesMutation = {
  response: MovesMutation$data;
  variables: MovesMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "input"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "input",
        "variableName": "input"
      }
    ],
    "concreteType": "TablePayload",
    "kind": "LinkedField",
    "name": "movePlay",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "version",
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
    "storageKey": null
  }
];
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "MovesMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "MovesMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "b35123802ad18daf4814bc696eb67c13",
    "id": null,
    "metadata": {},
    "name": "MovesMutation",
    "operationKind": "mutation",
    "text": "mutation MovesMutation(\n  $input: MovePlayInput!\n) {\n  movePlay(input: $input) {\n    version\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "8fe8b90e078b529f9ad19703b47b50d2";

export default node;
