import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

/** 128 random bits. Unlike `crypto.randomUUID`, this works on plain-http origins. */
export const randomKey = (): string => bytesToHex(randomBytes(16));
