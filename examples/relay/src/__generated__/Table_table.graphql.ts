/**
 * @generated SignedSource<<4a73cc44e8bccd471e7b67230092c5ec>>
 * @lightSyntaxTransform
 */

/* tslint:disable */
/* eslint-disable */
// @ts-nocheck

import { ReaderFragment } from 'relay-runtime';
export type Outcome = "ABANDONED" | "DRAW" | "DURAK" | "LEFT" | "OUT" | "%future added value";
import { FragmentRefs } from "relay-runtime";
export type Table_table$data = {
  readonly game: {
    readonly pairs: ReadonlyArray<{
      readonly attack: {
        readonly code: string;
      };
      readonly defence: {
        readonly code: string;
      } | null | undefined;
    }>;
    readonly players: ReadonlyArray<{
      readonly isAwaited: boolean;
      readonly outcome: Outcome | null | undefined;
      readonly seat: number;
    }>;
    readonly trump: {
      readonly code: string;
    };
    readonly viewer: {
      readonly hand: ReadonlyArray<{
        readonly code: string;
      }>;
      readonly seat: number;
    } | null | undefined;
  } | null | undefined;
  readonly " $fragmentSpreads": FragmentRefs<"Moves_table">;
  readonly " $fragmentType": "Table_table";
};
export type Table_table$key = {
  readonly " $data"?: Table_table$data;
  readonly " $fragmentSpreads": FragmentRefs<"Table_table">;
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
],
v1 = {
  "alias": null,
  "args": null,
  "kind": "ScalarField",
  "name": "seat",
  "storageKey": null
};
return {
  "argumentDefinitions": [],
  "kind": "Fragment",
  "metadata": null,
  "name": "Table_table",
  "selections": [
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
          "concreteType": "Card",
          "kind": "LinkedField",
          "name": "trump",
          "plural": false,
          "selections": (v0/*:: as any*/),
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "Pair",
          "kind": "LinkedField",
          "name": "pairs",
          "plural": true,
          "selections": [
            {
              "alias": null,
              "args": null,
              "concreteType": "Card",
              "kind": "LinkedField",
              "name": "attack",
              "plural": false,
              "selections": (v0/*:: as any*/),
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "concreteType": "Card",
              "kind": "LinkedField",
              "name": "defence",
              "plural": false,
              "selections": (v0/*:: as any*/),
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "Player",
          "kind": "LinkedField",
          "name": "players",
          "plural": true,
          "selections": [
            (v1/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "isAwaited",
              "storageKey": null
            },
            {
              "alias": null,
              "args": null,
              "kind": "ScalarField",
              "name": "outcome",
              "storageKey": null
            }
          ],
          "storageKey": null
        },
        {
          "alias": null,
          "args": null,
          "concreteType": "PlayerView",
          "kind": "LinkedField",
          "name": "viewer",
          "plural": false,
          "selections": [
            (v1/*:: as any*/),
            {
              "alias": null,
              "args": null,
              "concreteType": "Card",
              "kind": "LinkedField",
              "name": "hand",
              "plural": true,
              "selections": (v0/*:: as any*/),
              "storageKey": null
            }
          ],
          "storageKey": null
        }
      ],
      "storageKey": null
    },
    {
      "args": null,
      "kind": "FragmentSpread",
      "name": "Moves_table"
    }
  ],
  "type": "Table",
  "abstractKey": null
};
})();

(node as any).hash = "0c91fbdefb9d2e8efc5b743e9e21e3d6";

export default node;
