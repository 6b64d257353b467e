// Workbooks as users have them.

import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";

/** Its costs are formulas that use a hidden sheet, and E3 is a mistake. */
export const workbook = (extension: string) => join(import.meta.dirname, `files/formulas.${extension}`);

/** Little-endian fields, each a value and its length in bytes. */
function fields(...all: [value: number, bytes: 2 | 4][]) {
  const field = ([value, length]: [number, number]) => {
    const bytes = Buffer.alloc(length);
    bytes.writeUIntLE(value, 0, length);
    return bytes;
  };
  return Buffer.concat(all.map(field));
}

/** The XLSX, made large by a picture of so many bytes that is added to its archive. */
export function workbookWithPicture(size: number) {
  const zip = readFileSync(workbook("xlsx"));
  const end = Buffer.from(zip.subarray(-22));
  const directory = end.readUInt32LE(16);
  const name = Buffer.from("xl/media/picture.png");
  const picture = randomBytes(size);
  const about = fields([20, 2], [0, 4], [0, 4], [crc32(picture), 4], [size, 4], [size, 4], [name.length, 2], [0, 2]);
  const stored = Buffer.concat([Buffer.from("PK\x03\x04"), about, name, picture]);
  const place = fields([0, 4], [0, 2], [0, 4], [directory, 4]);
  const listed = Buffer.concat([Buffer.from("PK\x01\x02"), fields([20, 2]), about, place, name]);
  for (const at of [8, 10]) end.writeUInt16LE(end.readUInt16LE(at) + 1, at);
  end.writeUInt32LE(end.readUInt32LE(12) + listed.length, 12);
  end.writeUInt32LE(directory + stored.length, 16);
  return Buffer.concat([zip.subarray(0, directory), stored, zip.subarray(directory, -22), listed, end]);
}
