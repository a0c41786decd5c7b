// seega_bg.wasm holds code, then the engine's trained data in custom sections. The code is a valid
// module by itself, so a game can start while the data is on its way.

const HEADER_LENGTH = 8;
const SECTION = { custom: 0, code: 10 };

/** Reads a wasm file only as far as its code goes. @param {Response} response */
export async function readCode(response) {
  const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
  let bytes = new Uint8Array();
  for (;;) {
    const { value } = await reader.read();
    if (!value) return bytes;
    bytes = joined(bytes, value);
    const end = endOfCode(bytes);
    if (end) {
      reader.cancel().catch(() => {});
      return bytes.subarray(0, end);
    }
  }
}

/** Where the first custom section after the code begins, once that has arrived. @param {Uint8Array} bytes */
function endOfCode(bytes) {
  let pastCode = false;
  for (let offset = HEADER_LENGTH; offset < bytes.length;) {
    if (pastCode && bytes[offset] === SECTION.custom) return offset;
    pastCode ||= bytes[offset] === SECTION.code;
    // After a section's id comes its length, seven bits to a byte (LEB128).
    let length = 0;
    let scale = 1;
    do {
      length += (bytes[++offset] & 0x7f) * scale;
      scale *= 0x80;
    } while (bytes[offset] & 0x80);
    offset += 1 + length;
  }
  return undefined;
}

/** @type {(first: Uint8Array, second: Uint8Array) => Uint8Array<ArrayBuffer>} */
function joined(first, second) {
  const both = new Uint8Array(first.length + second.length);
  both.set(first);
  both.set(second, first.length);
  return both;
}
