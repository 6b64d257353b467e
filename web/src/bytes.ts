// Base64, gzip and downloads.

type Bytes = Uint8Array<ArrayBuffer>;

export function fromBase64(text: string): Bytes {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  // The engine is millions of bytes, for which `Uint8Array.from` is too slow.
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

export const toBase64 = (bytes: Bytes) => btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));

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

export function download(name: string, base64: string) {
  const href = URL.createObjectURL(new Blob([fromBase64(base64)], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
