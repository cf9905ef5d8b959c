import type * as en from "../en/social";
import { counted } from "../plural";

export const social: typeof en.social = {
  chat: {
    title: "Чат стола",
    message: "Сообщение",
    send: "Отправить",
    unsent: "Не отправлено.",
    sendAgain: "Отправить снова",
    discard: "Не отправлять",
    earlier: "Ранние сообщения",
    empty: "Сообщений пока нет.",
    seatedOnly: "Писать могут только те, кто сидит за столом.",
    unread: counted("ru", { one: "# новое сообщение", few: "# новых сообщения", other: "# новых сообщений" }),
  },
  music: {
    title: "Музыка за столом",
    source: "Источник",
    shelves: { radio: "Радио", own: "Моя музыка" },
    silent: "Ничего не играет",
    stop: "Остановить",
    volume: "Громкость",
    noStations: "На этом сайте нет радиостанций.",
    empty: "Добавьте ссылку или файлы с устройства. Файлы остаются в этом браузере.",
    addFiles: "Добавить файлы с устройства",
    addLink: "Добавить ссылку",
    trackTitle: "Название",
    trackUrl: "Адрес",
    remove: (title) => `Удалить «${title}»`,
    alreadyListed: (title) => `Эта ссылка уже есть в списке: «${title}».`,
    dead: (title) => `Не удаётся воспроизвести «${title}». Источник недоступен или это не аудио.`,
    ended: (title) => `Трансляция «${title}» закончилась.`,
    notSaved: "Браузер не смог это сохранить. Возможно, хранилище заполнено или запрещено.",
  },
};
