import type * as en from "../en/company";

export const company: typeof en.company = {
  invitations: {
    title: "Приглашения",
    invite: "Пригласить в игру",
    rematch: "Позвать на реванш",
    send: "Отправить приглашение",
    hint: (names) => `Места будут ждать сутки. Играете вы и ${names}.`,
    from: (name) => `${name} зовёт вас сыграть`,
    fromSite: "Вас зовут сыграть",
    own: "Ваше приглашение ещё действует",
    later: "Не сейчас",
    accept: "Принять",
    decline: "Отказаться",
    keptFor: (names) => `Ждём: ${names}.`,
  },
  reports: {
    open: "Пожаловаться",
    message: (name) => `Пожаловаться на это сообщение: ${name}`,
    title: (name) => `Жалоба: ${name}`,
    reason: "Что не так?",
    hint: "Жалобу увидят только модераторы.",
    send: "Отправить жалобу",
    sent: "Спасибо. Жалоба у модераторов.",
  },
};
