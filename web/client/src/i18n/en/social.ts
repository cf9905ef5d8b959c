import { counted } from "../plural";

export const social = {
  chat: {
    title: "Table chat",
    message: "Message",
    send: "Send",
    unsent: "Not sent.",
    sendAgain: "Send again",
    discard: "Discard",
    earlier: "Earlier messages",
    empty: "No messages yet.",
    seatedOnly: "Only seated players can write.",
    unread: counted("en", { one: "# new message", other: "# new messages" }),
  },
  music: {
    title: "Music at the table",
    source: "Source",
    shelves: { radio: "Radio", own: "My music" },
    silent: "Nothing is playing",
    stop: "Stop",
    volume: "Volume",
    noStations: "This site has no radio stations.",
    empty: "Add a link, or files from this device. Files stay in this browser.",
    addFiles: "Add files from this device",
    addLink: "Add the link",
    trackTitle: "Title",
    trackUrl: "Address",
    remove: (title: string) => `Remove ${title}`,
    dead: (title: string) => `“${title}” cannot be played. It may be offline, or not audio.`,
    ended: (title: string) => `The stream “${title}” has ended.`,
    notSaved: "The browser could not save that. Its storage may be full or blocked.",
  },
};
