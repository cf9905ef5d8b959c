export const learning = {
  howTo: {
    title: "How to play",
    steps: {
      aim: [
        "Get rid of your cards",
        "Everyone gets six. The card under the stock names the trump suit, here hearts. Whoever is left holding cards is the durak, the fool.",
      ],
      defend: [
        "Attack and defend",
        "The attacker plays any card at the next player, who beats it with a higher card of its suit or with a trump. Only a higher trump beats a trump.",
      ],
      add: [
        "Add more",
        "The others may add cards of any rank that is on the table: six at most, and no more than the defender held.",
      ],
      take: [
        "Beat them all, or take them all",
        "A defender who beats every card discards them, and attacks next. One who takes picks them all up, and misses that turn. Then everyone draws up to six, while the stock lasts.",
      ],
      transfer: [
        "In Transfer, pass it on",
        "Before beating anything, the defender may add a card of the same rank. The next player then has to beat them all, and must hold that many cards.",
      ],
    },
    controls: "The cards that you may play are raised. Tap or drag one. The round button takes or passes.",
    tip: "Spend low cards first, and keep your trumps for the end. Against bots you can ask for a hint.",
    house: "House rules",
  },
  hint: {
    ask: "Hint",
    says: (move: string) => `The strong bot’s move: ${move}`,
    wait: "The strong bot would wait.",
  },
  review: {
    title: "Your game in review",
    open: "Review",
    turningPoint: "Turning point",
    working: "Looking at your moves…",
    again: "Try again",
    noDecisions: "You had no choice to make in this game.",
    noMistakes: "No mistakes: none of your moves cost much.",
    tally: (mistakes: number, inaccuracies: number) =>
      `Mistakes: ${mistakes}. Inaccuracies: ${inaccuracies}.`,
    graph: "Your chance of not being the durak, move by move",
    previous: "Previous slip",
    next: "Next slip",
    verdicts: { BEST: "Best move", GOOD: "Good move", INACCURACY: "Inaccuracy", MISTAKE: "Mistake" },
    played: "You played",
    better: "Better",
    cost: (best: string, played: string) =>
      `Your chance of not being the durak fell from ${best} to ${played}.`,
    chance: (chance: string) => `Your chance of not being the durak: ${chance}.`,
    certain: "That is exact, against best play.",
    estimated: "An estimate, from what you could know.",
    byClock: "The clock played for you",
  },
};
