/** The server's limits on what people type, in characters. It does the refusing: these are only for show. */
export const LIMITS = { userName: 32, tableName: 60, trackTitle: 200, reportReason: 1000 };
