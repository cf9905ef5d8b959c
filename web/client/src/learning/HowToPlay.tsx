import { CircleHelp } from "lucide-react";
import { useState } from "react";
import { CardImage } from "../cards/CardImage";
import { useText } from "../i18n";
import type { Text } from "../i18n/en";
import type { Difference } from "../lobby/rules";
import { Terms } from "../table/RulesLine";
import { IconButton } from "../ui/IconButton";
import { Modal } from "../ui/Modal";
import { Page } from "../ui/Page";
import { houseRule, neighbours } from "./terms";

type Button = keyof Text["roundButton"] | keyof Text["table"]["passOn"];

/** Each step's picture: piles of a card and the one that lies on it. Null is face down. */
const PICTURES: Record<keyof Text["howTo"]["steps"], (string | null)[][]> = {
  aim: [["9H", null]],
  defend: [
    ["9S", "QS"],
    ["AC", "6H"],
  ],
  add: [["9S", "QS"], ["9D"], ["QC"]],
  take: [
    ["9S", "QS"],
    ["9D", "10D"],
    ["QC", "KC"],
  ],
  transfer: [["8C"], ["8D"]],
};

function HowToPlay({ Heading }: { Heading: "h2" | "h3" }) {
  const text = useText();
  const { howTo, house } = text;
  const buttons = Object.entries({ ...text.roundButton, ...text.table.passOn }) as [Button, string][];
  const houseRules = (Object.keys(house.names) as Difference[]).map((name) => houseRule(text, name));
  return (
    <div className="form how-to-play">
      {Object.entries(PICTURES).map(([step, piles]) => {
        const [title, words] = howTo.steps[step as keyof typeof PICTURES];
        return (
          <section key={step} className="lesson">
            <div className="lesson-cards">
              {piles.map((pile) => (
                <span key={pile[0]}>
                  {pile.map((code) => (
                    <CardImage key={code} code={code} />
                  ))}
                </span>
              ))}
            </div>
            <Heading>{title}</Heading>
            <p>{words}</p>
          </section>
        );
      })}
      <p>{howTo.controls}</p>
      <p>{howTo.tip}</p>
      <Heading>{howTo.buttonsTitle}</Heading>
      <Terms terms={buttons.map(([button, label]) => [label, howTo.buttons[button]])} />
      <Heading>{howTo.house}</Heading>
      <Terms terms={[neighbours(text), ...houseRules]} />
    </div>
  );
}

export function HowToPlayPage() {
  return (
    <Page title={useText().howTo.title} narrow>
      <div className="panel">
        <HowToPlay Heading="h2" />
      </div>
    </Page>
  );
}

/** At a table it opens over the game, which goes on. */
export function HowToPlayButton() {
  const { title } = useText().howTo;
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={CircleHelp} label={title} onClick={() => setOpen(true)} />
      {isOpen && (
        <Modal title={title} wide onClose={() => setOpen(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <div tabIndex={0}>
            <HowToPlay Heading="h3" />
          </div>
        </Modal>
      )}
    </>
  );
}
