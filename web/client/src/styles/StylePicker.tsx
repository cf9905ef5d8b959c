import { useText } from "../i18n";
import { Choice } from "../ui/Choice";
import { chooseStyle, useStyle } from "./StyleProvider";
import { useHostTheme } from "./theme";

const SAMPLES = ["JC", "QH", "KS"];

export function StylePicker() {
  const text = useText().style;
  const { catalog, deck, back, color } = useStyle();
  const hostFelt = useHostTheme((theme) => theme.felt);
  return (
    <div className="form">
      <Choice
        label={text.deck}
        look="decks"
        value={deck.id}
        onChange={(deckId) => chooseStyle({ deckId })}
        options={catalog.decks.map(({ id, name, credit, faces }) => ({
          value: id,
          label: (
            <>
              <span className="deck-samples">
                {SAMPLES.map((code) => (
                  <img
                    key={code}
                    className="card"
                    alt=""
                    src={faces.find((face) => face.card.code === code)?.imageUrl}
                  />
                ))}
              </span>
              <span className="deck-name">
                <strong>{name}</strong>
                <small>{credit}</small>
              </span>
            </>
          ),
        }))}
      />
      <Choice
        label={text.back}
        look="backs"
        value={back.id}
        onChange={(backId) => chooseStyle({ backId })}
        options={catalog.backs.map(({ id, name, imageUrl }) => ({
          value: id,
          label: <img className="card" src={imageUrl} alt={name} title={name} />,
        }))}
      />
      {!hostFelt && (
        <Choice
          label={text.color}
          look="colors"
          value={color.id}
          onChange={(colorId) => chooseStyle({ colorId })}
          options={catalog.colors.map(({ id, name, hex }) => ({
            value: id,
            label: (
              <>
                <span className="swatch" style={{ background: hex }} />
                {name}
              </>
            ),
          }))}
        />
      )}
    </div>
  );
}
