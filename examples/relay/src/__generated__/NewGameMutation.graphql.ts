/**
 * @generated SignedSource<<23d57470cc5de91b229a3ffc9127b5c7>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import { ConcreteRequest } from 'relay-runtime';
export type NewGameMutation$variables = {
  key: string;
};
export type NewGameMutation$data = {
  readonly tableCreate: {
    readonly table: {
      readonly id: string;
    } | null | undefined;
    readonly userErrors: ReadonlyArray<{
      readonly message: string;
    }>;
  };
};
export type NewGameMutation = {
  response: NewGameMutation$data;
  variables: NewGameMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "key"
  }
],
v1 = [
  {
    "fields": [
      {
        "kind": "Variable",
        "name": "idempotencyKey",
        "variableName": "key"
      },
      {
        "kind": "Literal",
        "name": "isPrivate",
        "value": true
      },
      {
        "kind": "Literal",
        "name": "maxPlayers",
        "value": 2
      },
      {
        "kind": "Literal",
        "name": "name",
        "value": "Relay"
      }
    ],
    "kind": "ObjectValue",
    "name": "input"
  }
],
v2 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "id",
  "storageKey": null
},
v3 = {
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
};
return {
  "fragment": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Fragment",
    "metadata": null,
    "name": "NewGameMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "TablePayload",
        "kind": "LinkedField",
        "name": "tableCreate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Table",
            "kind": "LinkedField",
            "name": "table",
            "plural": false,
            "selections": [
              (v2/*:: as any*/)
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ],
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "NewGameMutation",
    "selections": [
      {
        "alias": null,
        "args": (v1/*:: as any*/),
        "concreteType": "TablePayload",
        "kind": "LinkedField",
        "name": "tableCreate",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "concreteType": "Table",
            "kind": "LinkedField",
            "name": "table",
            "plural": false,
            "selections": [
              (v2/*:: as any*/),
              {
                "alias": null,
                "args": null,
                "kind": "ScalarField",
                "name": "nodeId",
                "storageKey": null
              }
            ],
            "storageKey": null
          },
          (v3/*:: as any*/)
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "4b2c45170769a2c7abb72174ec8c27d5",
    "id": null,
    "metadata": {},
    "name": "NewGameMutation",
    "operationKind": "mutation",
    "text": "mutation NewGameMutation(\n  $key: String!\n) {\n  tableCreate(input: {name: \"Relay\", maxPlayers: 2, isPrivate: true, idempotencyKey: $key}) {\n    table {\n      id\n      nodeId\n    }\n    userErrors {\n      message\n    }\n  }\n}\n"
  }
};
})();

(node as any).hash = "cfdd2677e5e17eea4f895c37d48d398c";

export default node;
