import { useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { CardImage } from "../../cards/CardImage";
import type { Scene } from "../feed";
import { type Spot, transformTo } from "../layout/geometry";
import type { Arrangement } from "./arrangement";
import { type Flight, flightsOf } from "./journeys";
import { FLIGHT, wantsMotion } from "./motion";

let nextKey = 0;

interface Props {
  scene: Scene;
  board: Arrangement;
  lastSeen: Map<string, Spot>;
}

/** Cards on their way out of sight: discarded, taken by someone else, or dealt face down. */
export function Flights({ scene, board, lastSeen }: Props) {
  const [flights, setFlights] = useState<(Flight & { key: number })[]>([]);
  const launch = useEffectEvent((shown: Scene) => {
    const fresh = wantsMotion() ? flightsOf(shown, board, lastSeen) : [];
    if (fresh.length)
      setFlights((flying) => [...flying, ...fresh.map((flight) => ({ ...flight, key: nextKey++ }))]);
  });
  useLayoutEffect(() => launch(scene), [scene]);

  return flights.map((flight) => (
    <FlyingCard
      key={flight.key}
      flight={flight}
      onLanded={() => setFlights((flying) => flying.filter((other) => other !== flight))}
    />
  ));
}

function FlyingCard({ flight, onLanded }: { flight: Flight; onLanded: () => void }) {
  const ref = useRef<HTMLDivElement>(null);
  const land = useEffectEvent(onLanded);
  useLayoutEffect(() => {
    const { from, to, delayMs } = flight;
    const path = [
      { transform: transformTo(from), opacity: 1 },
      { offset: 0.9, opacity: 1 },
      { transform: transformTo(to, from.width), opacity: 0 },
    ];
    const animation = ref.current?.animate(path, {
      duration: FLIGHT.duration * 1.2,
      easing: "ease-in-out",
      delay: delayMs,
    });
    animation?.addEventListener("finish", () => land());
    return () => animation?.cancel();
  }, [flight]);

  return (
    <div ref={ref} className="placed flying" style={{ width: flight.from.width }}>
      <CardImage code={flight.code} silent />
    </div>
  );
}
