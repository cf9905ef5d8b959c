/** Names that the game gives, in the same order in each language. All are loaded, since a name may come in any. */
export const stockNames = {
  en: {
    tables: {
      quick: "Quick game",
      bots: "Game with bots",
      usual: "Friendly table",
      practice: "Practice",
      tournament: "Tournament",
    },
    bots: ["Boris", "Dasha", "Fedya", "Galya", "Misha", "Nadya", "Oleg", "Vera", "Yasha", "Zoya"],
    people: ["Deleted user"],
  },
  ru: {
    tables: {
      quick: "Быстрая игра",
      bots: "Игра с ботами",
      usual: "Дружеский стол",
      practice: "Тренировка",
      tournament: "Турнир",
    },
    bots: ["Борис", "Даша", "Федя", "Галя", "Миша", "Надя", "Олег", "Вера", "Яша", "Зоя"],
    people: ["Удалённый пользователь"],
  },
};
