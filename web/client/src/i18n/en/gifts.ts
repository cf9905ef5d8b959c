export const gifts = {
  gifts: {
    title: "Gifts",
    recipient: "Who is it for?",
    section: "Section",
    nobody: "Nobody else is seated yet",
    gone: (name: string) => `${name} has left. Choose someone else.`,
    from: (name: string) => `from ${name}`,
    giveTo: (name: string) => `Give a gift to ${name}`,
  },
};
