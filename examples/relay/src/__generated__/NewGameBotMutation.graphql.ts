/**
 * @generated SignedSource<<fa02cda5c61079f0f405c690e62a6177>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import { ConcreteRequest } from 'relay-runtime';
export type NewGameBotMutation$variables = {
  tableId: string;
};
export type NewGameBotMutation$data = {
  readonly botAdd: {
    readonly version: number | null | undefined;
  };
};
export type NewGameBotMutation = {
  response: NewGameBotMutation$data;
  variables: NewGameBotMutation$variables;
};

const node: ConcreteRequest = (function(){
var v0 = [
  {
    "defaultValue": null,
    "kind": "LocalArgument",
    "name": "tableId"
  }
],
v1 = [
  {
    "alias": null,
    "args": [
      {
        "kind": "Variable",
        "name": "tableId",
        "variableName": "tableId"
      }
    ],
    "concreteType": "TablePayload",
    "kind": "LinkedField",
    "name": "botAdd",
    "plural": false,
    "selections": [
      {
        "alias": null,
        "args": null,
        "kind": "ScalarField",
        "name": "version",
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
    "name": "NewGameBotMutation",
    "selections": (v1/*:: as any*/),
    "type": "Mutation",
    "abstractKey": null
  },
  "kind": "Request",
  "operation": {
    "argumentDefinitions": (v0/*:: as any*/),
    "kind": "Operation",
    "name": "NewGameBotMutation",
    "selections": (v1/*:: as any*/)
  },
  "params": {
    "cacheID": "f18d9a613c18493e13ebbf88b80fea5c",
    "id": null,
    "metadata": {},
    "name": "NewGameBotMutation",
    "operationKind": "mutation",
    "text": "mutation NewGameBotMutation(\n  $tableId: ID!\n) {\n  botAdd(tableId: $tableId) {\n    version\n  }\n}\n"
  }
};
})();

(node as any).hash = "f343e72675dfee90e160622d1b0888bf";

export default node;
