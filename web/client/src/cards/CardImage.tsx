import { useText } from "../i18n";
import { useStyle } from "../styles/StyleProvider";

interface Props {
  /** Null shows the back. */
  code: string | null;
  /** For a picture that something else already names. */
  silent?: boolean;
}

export function CardImage({ code, silent = false }: Props) {
  const { faces, back } = useStyle();
  const text = useText();
  const name = code && !silent ? text.card(code) : "";
  return <img className="card" src={code ? faces.get(code) : back.imageUrl} alt={name} draggable={false} />;
}
