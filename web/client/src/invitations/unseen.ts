// Which invitations have a card in the lobby that has not been on screen yet.
import { type RefCallback, useCallback } from "react";
import { create } from "zustand";

/** The navigation bar of a phone covers this much. */
const COVERED_PX = 60;

export const useUnseen = create<Record<string, boolean>>(() => ({}));

/** Gives a ref for the words of an invitation's card. They count as seen once they have been wholly in sight. */
export function useSighting(tableId: string): RefCallback<HTMLElement> {
  return useCallback(
    (words) => {
      const observer = new IntersectionObserver(
        (entries) => {
          const isSeen = entries.some(({ intersectionRatio }) => intersectionRatio >= 0.9);
          useUnseen.setState({ [tableId]: !isSeen });
          if (isSeen) observer.disconnect();
        },
        { threshold: 0.9, rootMargin: `0px 0px -${COVERED_PX}px` },
      );
      if (words && useUnseen.getState()[tableId] !== false) observer.observe(words);
      return () => observer.disconnect();
    },
    [tableId],
  );
}
