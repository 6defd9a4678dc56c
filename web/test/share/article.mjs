// A blog post on another origin than the site's.
import { once } from "node:events";
import { createServer } from "node:http";
import { eventually, Visitor } from "../page/visitor.mjs";

const TYPES = { js: "text/javascript", css: "text/css", json: "application/json" };

/** Serves files by name under /blog/ until the test ends, and returns that folder's address. */
export async function serveBlog(t, files, headers) {
  const server = createServer((request, response) => {
    const name = decodeURIComponent(new URL(request.url, "http://localhost").pathname.slice("/blog/".length));
    const body = files[name.endsWith("/") ? `${name}index.html` : name];
    if (body === undefined) return response.writeHead(404).end();
    const type = TYPES[name.split(".").at(-1)] ?? "text/html";
    return response.writeHead(200, { "Content-Type": type, ...headers }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return `http://localhost:${server.address().port}/blog/`;
}

/**
 * Opens a post whose body is `write(site)`. `requests` lists the names of the site's files as they are asked
 * for. `files` are served beside the post, and `headers` gives the post's own.
 */
export async function openArticle(visit, t, write, { files = {}, headers, ...options } = {}) {
  const requests = [];
  const visitor = await visit(t, {
    path: "package.json",
    loads: false,
    reducedMotion: "no-preference",
    ...options,
  });
  const { page, site } = visitor;
  page.context().on("request", (request) => {
    if (request.url().startsWith(site)) requests.push(request.url().slice(site.length));
  });
  const post = `<!doctype html><meta charset="utf-8">${await write(site)}`;
  await page.goto(`${await serveBlog(t, { ...files, "post.html": post }, headers?.(site))}post.html`);
  return Object.assign(visitor, { requests });
}

export const scriptOf = (site) => `<script type="module" src="${site}anneal-playground.js"></script>`;

/** A `prepare` that leaves each element's latest progress event on it, as `progress`. */
export const noteProgress = (page) =>
  page.addInitScript(() => {
    addEventListener("anneal-progress", ({ target, detail }) => {
      target.progress = detail;
    });
  });

/** A visitor inside the post's first iframe. */
export function inFrame({ page }) {
  return eventually(async () => {
    const frame = page.frames().find((each) => each.url().includes("embed.html"));
    await frame.title();
    return new Visitor(frame);
  });
}
