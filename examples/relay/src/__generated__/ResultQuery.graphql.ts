/**
 * @generated SignedSource<<1123ec32813a1fa1f5c54150ffaeb7e2>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import { ConcreteRequest } from 'relay-runtime';
import { FragmentRefs } from "relay-runtime";
export type ResultQuery$variables = {
  nodeId: string;
  withSeed?: boolean | null | undefined;
};
export type ResultQuery$data = {
  readonly node: {
    readonly " $fragmentSpreads": FragmentRefs<"Result_replay">;
  } | null | undefined;
};
export type ResultQuery = {
  response: ResultQuery$data;
  variables: ResultQuery$variables;
};

const node: ConcreteRequest = (function(){
var v0 = {
  "defaultValue": null,
  "kind": "LocalArgument",
  "name": "nodeId"
},
v1 = {
  "defaultValue": false,
  "kind": "LocalArgument",
  "name": "withSeed"
},
v2 = [
  {
    "kind": "Variable",
    "name": "nodeId",
    "variableName": "nodeId"
  }
],
v3 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "nodeId",
  "storageKey": null
};
return {
  "fragment": {
    "argumentDefinitions": [
      (v0/*:: as any*/),
      (v1/*:: as any*/)
    ],
    "kind": "Fragment",
    "metadata": null,
    "name": "ResultQuery",
    "selections": [
      {
        "alias": null,
        "args": (v2/*:: as any*/),
        "concreteType": null,
        "kind": "LinkedField",
        "name": "node",
        "plural": false,
        "selections": [
          {
            "args": [
              {
                "kind": "Variable",
                "name": "withSeed",
                "variableName": "withSeed"
              }
            ],
            "kind": "FragmentSpread",
            "name": "Result_replay"
          }
        ],
        "storageKey": null
      }
    ],
    "type": "Query",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": [
      (v1/*:: as any*/),
      (v0/*:: as any*/)
    ],
    "kind": "Operation",
    "name": "ResultQuery",
    "selections": [
      {
        "alias": null,
        "args": (v2/*:: as any*/),
        "concreteType": null,
        "kind": "LinkedField",
        "name": "node",
        "plural": false,
        "selections": [
          {
            "alias": null,
            "args": null,
            "kind": "ScalarField",
            "name": "__typename",
            "storageKey": null
          },
          (v3/*:: as any*/),
          {
            "kind": "InlineFragment",
            "selections": [
              {
                "alias": null,
                "args": null,
                "concreteType": "Player",
                "kind": "LinkedField",
                "name": "players",
                "plural": true,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "User",
                    "kind": "LinkedField",
                    "name": "user",
                    "plural": false,
                    "selections": [
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "name",
                        "storageKey": null
                      },
                      (v3/*:: as any*/)
                    ],
                    "storageKey": null
                  }
                ],
                "storageKey": null
              },
              {
                "condition": "withSeed",
                "kind": "Condition",
                "passingValue": true,
                "selections": [
                  {
                    "alias": null,
                    "args": null,
                    "concreteType": "Deal",
                    "kind": "LinkedField",
                    "name": "deal",
                    "plural": false,
                    "selections": [
                      {
                        "alias": null,
                        "args": null,
                        "kind": "ScalarField",
                        "name": "seed",
                        "storageKey": null
                      }
                    ],
                    "storageKey": null
                  }
                ]
              }
            ],
            "type": "Replay",
            "abstractKey": null
          }
        ],
        "storageKey": null
      }
    ]
  },
  "params": {
    "cacheID": "5e36b2dd732020246feac591cb4cf3c1",
    "id": null,
    "metadata": {},
    "name": "ResultQuery",
    "operationKind": "query",
    "text": "query ResultQuery(\n  $withSeed: Boolean = false\n  $nodeId: ID!\n) {\n  node(nodeId: $nodeId) {\n    __typename\n    ...Result_replay_49Ty8v\n    nodeId\n  }\n}\n\nfragment Result_replay_49Ty8v on Replay {\n  players {\n    user {\n      name\n      nodeId\n    }\n  }\n  deal @include(if: $withSeed) {\n    seed\n  }\n  nodeId\n}\n"
  }
};
})();

(node as any).hash = "3eec45050d95327595b1ffff2250d51e";

export default node;
