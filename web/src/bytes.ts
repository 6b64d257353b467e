// Base64, gzip and downloads.

type Bytes = Uint8Array<ArrayBuffer>;

export function fromBase64(text: string): Bytes {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  // The engine is millions of bytes, for which `Uint8Array.from` is too slow.
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export function toBase64(bytes: Bytes) {
  const ARGUMENTS_AT_ONCE = 8192;
  let binary = "";
  for (let at = 0; at < bytes.length; at += ARGUMENTS_AT_ONCE) {
    binary += String.fromCharCode(...bytes.subarray(at, at + ARGUMENTS_AT_ONCE));
  }
  return btoa(binary);
}

export const textOf = (base64: string) => new TextDecoder().decode(fromBase64(base64));

const collect = async (stream: ReadableStream) => new Uint8Array(await new Response(stream).arrayBuffer());

export const zip = (text: string) => collect(new Blob([text]).stream().pipeThrough(new CompressionStream("gzip")));

/** Fails as soon as it has given more than `most` bytes. */
export function unzip(bytes: Bytes, most: number) {
  const limit = new TransformStream<Bytes, Bytes>({
    transform(chunk, output) {
      most -= chunk.length;
      if (most < 0) throw new RangeError("too large");
      output.enqueue(chunk);
    },
  });
  return collect(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit));
}

/** Text is taken for base64, as the engine gives it. */
export function download(name: string, data: Bytes | string) {
  const bytes = typeof data === "string" ? fromBase64(data) : data;
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
