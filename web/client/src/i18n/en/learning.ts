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
    controls: "The cards that you may play are raised. Tap or drag one.",
    tip: "Spend low cards first, and keep your trumps for the end. Against bots you can ask for a hint.",
    buttonsTitle: "The buttons",
    buttons: {
      TAKE: "You are defending, and give up. The others may still add cards, and then you pick them all up.",
      DONE: "You are the attacker, every card is beaten, and you add no more. Once nobody adds, the cards are discarded.",
      PASS: "Someone else began the attack, and you add no more to it.",
      TAKE_THEM:
        "You are the attacker, the defender is taking, and you add no more. The cards go to them, not to you.",
      TRANSFER: "In Transfer, you play a card of the attack’s rank, and the next player has to defend.",
      SHOW: "With “Show a trump”, you pass the attack on by showing the trump of its rank, and keep that card.",
    },
    house: "House rules",
    neighbours:
      "Only the players on either side of the defender may add cards. In teams, the nearest opponents.",
    deck: (size: number): string => (size === 24 ? "From nines to aces." : "From twos to aces."),
  },
  moveNames: {
    attack: (card: string) => `attack with ${card}`,
    defend: (card: string, target: string) => `beat ${target} with ${card}`,
    button: (label: string) => `“${label}”`,
  },
  hint: {
    ask: "Hint",
    says: (move: string) => `The strong bot’s move: ${move}`,
    wait: "The strong bot would wait.",
  },
  review: {
    title: "Your game in review",
    open: "Review",
    openLoss: "What went wrong",
    keyMoment: "Key moment",
    working: "Looking at your moves…",
    again: "Ask again",
    noDecisions: "There is nothing to review: you never chose between moves in this game.",
    left: "You left this game before its end.",
    noMistakes: "No mistakes",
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
    clockReason: "By then the clock had moved for you, which may have cost more than the cards.",
    cards: {
      title: "The cards turned",
      fall: (before: string, after: string) =>
        `After your move here, your estimated chance of not being the durak fell from ${before} to ${after}.`,
      reason: "That came from what you could not know: what was drawn, or what others held and played.",
    },
    deal: {
      title: "A hard deal",
      positionTitle: "A hard start",
      fall: (even: string, first: string) =>
        `At your first choice, your chance of not being the durak was put at ${first}, where ${even} is even.`,
      reason: "You were behind from the start, and nothing later cost as much.",
    },
  },
  secondTry: {
    fromHere: "Try again from here",
    again: "Try again",
    original: "The original game",
  },
};
