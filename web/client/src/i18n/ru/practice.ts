import type * as en from "../en/practice";

export const practice: typeof en.practice = {
  practice: {
    openHands: "Открытые карты",
    over: "В тренировке одна партия, и в статистику она не идёт.",
    finish: "Закончить тренировку",
    replay: "Повтор тренировки",
    toStart: "В начало",
    start: "Начальная позиция.",
    aboutReplay: "Это тренировка. Повтор видите только вы, и хранится он сутки.",
  },
};
