import { savedStore } from "../api/saved";
import { useText } from "../i18n";
import { Choice, optionsOf } from "../ui/Choice";
import type { HandOrder } from "./cards";

const useSaved = savedStore<{ order: HandOrder }>("hand", { order: "suit" });

export const useHandOrder = (): HandOrder => useSaved((state) => state.order);

export function HandOrderChoice() {
  const text = useText().handOrder;
  return (
    <Choice
      label={text.title}
      value={useHandOrder()}
      options={optionsOf(text.orders)}
      onChange={(order) => useSaved.setState({ order })}
    />
  );
}
