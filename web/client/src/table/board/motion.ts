import { createContext, use, useEffectEvent, useLayoutEffect, useRef } from "react";
import { type Spot, transformTo } from "../layout/geometry";
import type { Departure } from "./journeys";

export const FLIGHT = { duration: 380, easing: "cubic-bezier(0.25, 0.8, 0.3, 1)" };

export const wantsMotion = (): boolean => !matchMedia("(prefers-reduced-motion: reduce)").matches;

export const DepartureContext = createContext<(code: string) => Departure | null>(() => null);

/** Flies a card in when it first appears. After that, CSS transitions move it. */
export function useArrival<Target extends HTMLElement>(code: string, spot: Spot) {
  const ref = useRef<Target>(null);
  const departureOf = use(DepartureContext);
  const arrive = useEffectEvent(() => {
    const departure = wantsMotion() && departureOf(code);
    if (!departure) return;
    const start = {
      offset: 0,
      transform: transformTo(departure.from, spot.width),
      opacity: departure.delayMs ? 0 : 1,
    };
    ref.current?.animate([start, { offset: 0.1, opacity: 1 }], {
      ...FLIGHT,
      delay: departure.delayMs,
      fill: "backwards",
    });
  });
  useLayoutEffect(() => arrive(), []);
  return ref;
}
