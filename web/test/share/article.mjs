// A blog post on another origin than the site's.
import { eventually, Visitor } from "../page/visitor.mjs";

/**
 * Opens a post whose body is `write(site)`. `requests` lists the names of the site's files as they are asked
 * for. `files` are served beside the post, and `headers` gives the post's own.
 */
export async function openArticle(visit, t, write, { files = {}, headers, prepare, ...options } = {}) {
  const requests = [];
  const visitor = await visit(t, {
    path: "package.json",
    loads: false,
    reducedMotion: "no-preference",
    ...options,
    prepare,
  });
  const { page, site } = visitor;
  const folder = new URL("/blog/", site.replace("127.0.0.1", "localhost")).href;
  page.context().on("request", (request) => {
    if (request.url().startsWith(site)) requests.push(request.url().slice(site.length));
  });
  const all = { ...files, "post.html": `<!doctype html><meta charset="utf-8">${await write(site)}` };
  const types = { html: "text/html", js: "text/javascript", css: "text/css", json: "application/json" };
  await page.context().route(`${folder}**`, (route) => {
    const name = decodeURIComponent(new URL(route.request().url()).pathname.slice("/blog/".length));
    const body = all[name === "anneal/" ? "anneal/index.html" : name];
    if (body === undefined) return route.fulfill({ status: 404 });
    const contentType = types[name.split(".").at(-1)] ?? "text/html";
    return route.fulfill({ body: Buffer.from(body), contentType, headers: headers?.(site) });
  });
  await page.goto(`${folder}post.html`);
  return Object.assign(visitor, { requests });
}

export const scriptOf = (site) => `<script type="module" src="${site}anneal-playground.js"></script>`;

/** A visitor inside the post's first iframe. */
export function inFrame({ page }) {
  return eventually(async () => {
    const frame = page.frames().find((each) => each.url().includes("embed.html"));
    await frame.title();
    return new Visitor(frame);
  });
}
