// The built site, as a plain file server gives it.

import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";

/** The types that even an old server knows. */
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** Answers with the file at `path` in the site, and gives its contents if there is one. */
export async function serveSite(path, response) {
  const file = join("target/site", path || "index.html");
  const bytes = await readFile(file).catch(() => null);
  const headers = { "Content-Type": TYPES[extname(file)] ?? "text/plain", "Cache-Control": "max-age=600" };
  response.writeHead(bytes ? 200 : 404, headers).end(bytes ?? "");
  return bytes;
}
