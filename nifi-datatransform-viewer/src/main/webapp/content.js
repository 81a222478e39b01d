/** Reads the start of a FlowFile's content through NiFi's REST API, as the user who is logged in. */

const MAX_BYTES = 256 * 1024;
const MAX_LINES = 2000;
const CONTENT_PATH =
  /\/nifi-api\/(flowfile-queues\/[\w-]+\/flowfiles\/[\w-]+\/content|provenance-events\/\d+\/content\/(input|output))$/;

/**
 * @typedef {object} Start
 * @property {string[]} lines
 * @property {boolean} isWhole whether the content has no more than this
 * @property {boolean} isUtf8
 */

/**
 * Takes only the path from `ref`, so that the request goes to this NiFi, through the same proxy as the page.
 *
 * @param {URL} page
 * @returns {URL}
 */
export function contentAddress(page) {
  const ref = new URL(page.searchParams.get("ref") ?? "", page);
  const path = CONTENT_PATH.exec(ref.pathname);
  if (!path) {
    throw new Error("This address names no content. Open the viewer from a queue or from a provenance event.");
  }
  const address = new URL(`..${path[0]}`, page);
  const node = ref.searchParams.get("clusterNodeId") ?? page.searchParams.get("clusterNodeId");
  if (node) {
    address.searchParams.set("clusterNodeId", node);
  }
  return address;
}

/**
 * @param {URL} address
 * @returns {Promise<Start>}
 */
export async function readStart(address) {
  const response = await fetch(address, { headers: { Range: `bytes=0-${MAX_BYTES + 1}` } });
  if (!response.ok || !response.body) {
    throw new Error(`NiFi did not give the content (status ${response.status}): ${await response.text()}`);
  }
  const bytes = await firstBytes(response.body);
  const hasMoreBytes = bytes.length > MAX_BYTES;
  const shown = bytes.subarray(0, MAX_BYTES);
  // As a stream, so that a character that the limit cuts in two is left out.
  const options = { stream: hasMoreBytes };
  const lines = new TextDecoder().decode(shown, options).split(/\r\n|\r|\n/);
  // A line that is cut off could pass for a whole one, so it is shown only if there is no other.
  if (lines.at(-1) === "" || (hasMoreBytes && lines.length > 1)) {
    lines.pop();
  }
  return {
    lines: lines.slice(0, MAX_LINES),
    isWhole: !hasMoreBytes && lines.length <= MAX_LINES,
    isUtf8: isUtf8(shown, options),
  };
}

/**
 * NiFi 1.x ignores the range, and sends everything until the download is cancelled.
 *
 * @param {ReadableStream<Uint8Array>} body
 * @returns {Promise<Uint8Array>} one byte more than the limit, if there is more
 */
async function firstBytes(body) {
  const bytes = new Uint8Array(MAX_BYTES + 1);
  const reader = body.getReader();
  let length = 0;
  while (length < bytes.length) {
    const { value } = await reader.read();
    if (!value) {
      break;
    }
    const part = value.subarray(0, bytes.length - length);
    bytes.set(part, length);
    length += part.length;
  }
  await reader.cancel();
  return bytes.subarray(0, length);
}

/**
 * @param {Uint8Array} bytes
 * @param {TextDecodeOptions} options
 * @returns {boolean}
 */
function isUtf8(bytes, options) {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes, options);
    return true;
  } catch {
    return false;
  }
}
