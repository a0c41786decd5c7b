// A message as it travels: encrypted, in a signed Nostr event (NIP-01), or in a turn link.

import { gcm } from "@noble/ciphers/aes.js";
import { schnorr } from "@noble/curves/secp256k1.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { base64, hex } from "@scure/base";
import { publicKeyOf, spell, unspell } from "./keys.js";

/** @import { Mailbox } from "./keys.js" */

/**
 * @typedef {object} NostrEvent
 * @property {string} id
 * @property {string} pubkey
 * @property {number} created_at
 * @property {number} kind
 * @property {string[][]} tags
 * @property {string} content
 * @property {string} sig
 */

/** Application data (NIP-78): a relay keeps the latest event of each author under each name. */
export const KIND = 30078;

/** In characters. With the rest of the event, this is under the 64 KiB at which relays commonly stop. */
export const LONGEST_CONTENT = 60_000;

const NONCE_BYTES = 12;

/** Where the parts of a turn link end: author, signature, time. The content follows. */
const [AUTHOR_END, SIGNATURE_END, TIME_END] = [32, 96, 100];

/** @type {(mailbox: Mailbox, pubkey: string, created_at: number, content: string) => Omit<NostrEvent, "sig">} */
function unsigned({ name }, pubkey, created_at, content) {
  const tags = [["d", name]];
  const id = sha256(utf8ToBytes(JSON.stringify([0, pubkey, created_at, KIND, tags, content])));
  return { id: hex.encode(id), pubkey, created_at, kind: KIND, tags, content };
}

/** The author is bound in, so that nobody can sign another's content as their own. @type {(mailbox: Mailbox, nonce: Uint8Array, author: string) => ReturnType<typeof gcm>} */
const cipher = ({ cipherKey }, nonce, author) => gcm(cipherKey, nonce, hex.decode(author));

/** @type {(mailbox: Mailbox, key: string, message: unknown, second: number) => NostrEvent} */
export function seal(mailbox, key, message, second) {
  const [author, nonce] = [publicKeyOf(key), randomBytes(NONCE_BYTES)];
  const sealed = cipher(mailbox, nonce, author).encrypt(utf8ToBytes(JSON.stringify(message)));
  const event = unsigned(mailbox, author, second, base64.encode(concatBytes(nonce, sealed)));
  return { ...event, sig: hex.encode(schnorr.sign(hex.decode(event.id), hex.decode(key))) };
}

/**
 * What an event says, if its author signed it for this mailbox. The event is built afresh, so that
 * nothing unsigned is kept or passed on.
 * @param {Mailbox} mailbox
 * @param {any} input
 * @returns {{ event: NostrEvent, message: unknown } | "oversized" | "forged"}
 */
export function unseal(mailbox, input) {
  try {
    const { pubkey, created_at, content, sig } = input;
    if (content.length > LONGEST_CONTENT) return "oversized";
    if (!Number.isSafeInteger(created_at) || pubkey !== pubkey.toLowerCase()) return "forged";
    const event = { ...unsigned(mailbox, pubkey, created_at, content), sig };
    if (!schnorr.verify(hex.decode(sig), hex.decode(event.id), hex.decode(pubkey))) return "forged";
    const bytes = base64.decode(content);
    const [nonce, sealed] = [bytes.subarray(0, NONCE_BYTES), bytes.subarray(NONCE_BYTES)];
    const text = new TextDecoder().decode(cipher(mailbox, nonce, pubkey).decrypt(sealed));
    return { event, message: JSON.parse(text) };
  } catch {
    return "forged";
  }
}

/** An event as the last part of a turn link. @param {NostrEvent} event */
export function toCode({ pubkey, sig, created_at, content }) {
  const time = new Uint8Array(TIME_END - SIGNATURE_END);
  new DataView(time.buffer).setUint32(0, created_at);
  return spell(concatBytes(hex.decode(pubkey), hex.decode(sig), time, base64.decode(content)));
}

/** The event in a turn link, still to be unsealed. Undefined if the code is damaged. @param {string} code */
export function fromCode(code) {
  try {
    const bytes = unspell(code);
    return {
      pubkey: hex.encode(bytes.subarray(0, AUTHOR_END)),
      sig: hex.encode(bytes.subarray(AUTHOR_END, SIGNATURE_END)),
      created_at: new DataView(bytes.slice(SIGNATURE_END, TIME_END).buffer).getUint32(0),
      content: base64.encode(bytes.subarray(TIME_END)),
    };
  } catch {
    return undefined;
  }
}
