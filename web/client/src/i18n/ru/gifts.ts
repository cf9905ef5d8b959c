import type * as en from "../en/gifts";

export const gifts: typeof en.gifts = {
  gifts: {
    title: "Подарки",
    recipient: "Кому?",
    section: "Раздел",
    nobody: "За столом пока больше никого нет",
    gone: (name) => `${name} уже не за столом. Выберите другого игрока.`,
    from: (name) => `дарит ${name}`,
    giveTo: (name) => `Сделать подарок: ${name}`,
  },
};
