/**
 * @generated SignedSource<<59a20045301e543438ce9b096100ab9a>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import { ReaderFragment } from 'relay-runtime';
export type MoveKind = "ATTACK" | "DEFEND" | "PASS" | "SHOW" | "TAKE" | "TRANSFER" | "%future added value";
import { FragmentRefs } from "relay-runtime";
export type Moves_table$data = {
  readonly game: {
    readonly viewer: {
      readonly legalMoves: ReadonlyArray<{
        readonly card: {
          readonly code: string;
        } | null | undefined;
        readonly kind: MoveKind;
        readonly target: {
          readonly code: string;
        } | null | undefined;
      }>;
    } | null | undefined;
  } | null | undefined;
  readonly id: string;
  readonly version: number;
  readonly " $fragmentType": "Moves_table";
};
export type Moves_table$key = {
  readonly " $data"?: Moves_table$data;
  readonly " $fragmentSpreads": FragmentRefs<"Moves_table">;
};

const node: ReaderFragment = (function(){
var v0 = [
  {
    "alias": null,
    "args": null,
    "kind": "ScalarField",
    "name": "code",
    "storageKey": null
  }
];
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Moves_table",
  "selections": [
    {
      "alias": null,
      "args": null,
      "kind": "ScalarField",
      "name": "id",
      "storageKey": null
    },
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
      "concreteType": "Game",
      "kind": "LinkedField",
      "name": "game",
      "plural": false,
      "selections": [
        {
          "alias": null,
          "args": null,
          "concreteType": "PlayerView",
          "kind": "LinkedField",
          "name": "viewer",
          "plural": false,
          "selections": [
            {
              "alias": null,
              "args": null,
              "concreteType": "Move",
              "kind": "LinkedField",
              "name": "legalMoves",
              "plural": true,
              "selections": [
                {
                  "alias": null,
                  "args": null,
                  "kind": "ScalarField",
                  "name": "kind",
                  "storageKey": null
                },
                {
                  "alias": null,
                  "args": null,
                  "concreteType": "Card",
                  "kind": "LinkedField",
                  "name": "card",
                  "plural": false,
                  "selections": (v0/*:: as any*/),
                  "storageKey": null
                },
                {
                  "alias": null,
                  "args": null,
                  "concreteType": "Card",
                  "kind": "LinkedField",
                  "name": "target",
                  "plural": false,
                  "selections": (v0/*:: as any*/),
                  "storageKey": null
                }
              ],
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    }
  ],
  "type": "Table",
  "abstractKey": null
};
})();

(node as any).hash = "7ff639a2b3ae725263ebf4881f92cd8b";

export default node;
