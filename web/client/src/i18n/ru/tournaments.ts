import type * as en from "../en/tournaments";
import { counted } from "../plural";

export const tournaments: typeof en.tournaments = {
  tournaments: {
    title: "Турниры",
    create: "Новый турнир",
    none: "Пока ни одного. Устройте свой и отправьте друзьям ссылку.",
    statuses: {
      SCHEDULED: "Впереди",
      RUNNING: "Идёт",
      FINISHING: "Последние партии",
      FINISHED: "Завершён",
      CANCELLED: "Отменён",
    },
    starts: (time) => `Начало: ${time}`,
    until: (time) => `До ${time}`,
    entrants: counted("ru", { one: "# участник", few: "# участника", other: "# участников" }),
    entered: "Вы участвуете",
  },
};
