// Embed snippets. A scene's title is untrusted, so it is escaped for each context.
import type { FilledScene } from "../../bridge";
import { escapeHtml, scriptSafeJson } from "../../util/escapes";
import { type EmbedOptions, writeOptions } from "./embed-options";
import { fragmentFor, TOO_LARGE } from "./links";

interface Embedding {
  scene: FilledScene;
  options: EmbedOptions;
  /** The site's address, absolute or relative to the post. It ends in "/". */
  site: string;
  height: number;
  /** For screen readers and for the link, when the scene has no title. */
  untitled: string;
}

export function elementTag(scene: FilledScene, attributes: [string, string][], isInline: boolean): string {
  const all = isInline ? attributes : [["link", fragmentFor(scene)], ...attributes];
  const written = all.map(([name, text = ""]) => ` ${name}="${escapeHtml(text)}"`).join("");
  const inline = isInline ? `\n  <script type="application/json">${scriptSafeJson(scene)}</script>\n` : "";
  return `<anneal-playground${written}>${inline}</anneal-playground>`;
}

export function scriptSnippet({ scene, options, site }: Omit<Embedding, "height" | "untitled">): string {
  const tag = elementTag(scene, writeOptions(options), fragmentFor(scene) === TOO_LARGE);
  const folder = escapeHtml(site);
  return [
    `<script type="module" src="${folder}anneal-playground.js"></script>`,
    `<script defer src="${folder}anneal-check.js"></script>`,
    tag,
  ].join("\n");
}

/**
 * A frame's address and title. A scene too large for the fragment is fetched from `sceneFile`, which lies beside
 * embed.html. Without that file, `message` must be posted to the frame.
 */
function frameOf({ scene, options, site, untitled }: Embedding, sceneFile?: string) {
  const fragment = fragmentFor(scene);
  const isFetched = fragment === TOO_LARGE && sceneFile !== undefined;
  const parameters = [
    ...writeOptions(options),
    ...(isFetched ? [["src", encodeURIComponent(sceneFile)]] : []),
  ];
  const query = parameters.map((pair) => pair.join("=")).join("&");
  const isPosted = fragment === TOO_LARGE && !isFetched;
  return {
    address: `${site}embed.html${query && `?${query}`}${isFetched ? "" : `#${fragment}`}`,
    title: scene.title ?? untitled,
    message: isPosted ? { type: "anneal", method: "open", args: [scene] } : undefined,
  };
}

/** The arguments are HTML already. `data-external` keeps `pandoc --embed-resources` from inlining the frame's page. */
function frameTag(address: string, title: string, height: string): string {
  return (
    `<iframe src="${address}" title="${title}" ` +
    `width="100%" height="${height}" loading="lazy" frameborder="0" data-external="1"></iframe>`
  );
}

/** A script that posts the value of a JavaScript expression to the frame just before it. */
function postingScript(expression: string): string {
  const send = `({ target }) => target.contentWindow.postMessage(${expression}, "*")`;
  return `<script>document.currentScript.previousElementSibling.addEventListener("load", ${send});</script>`;
}

function iframeSnippet(embedding: Embedding, sceneFile?: string): string {
  const { address, title, message } = frameOf(embedding, sceneFile);
  const frame = frameTag(escapeHtml(address), escapeHtml(title), String(embedding.height));
  return message ? `${frame}\n${postingScript(scriptSafeJson(message))}` : frame;
}

/** The link stays where a site strips the frame, as GitHub does. */
function markdownSnippet(embedding: Embedding, sceneFile?: string): string {
  const { scene, site, untitled } = embedding;
  const fragment = fragmentFor(scene);
  const frame = iframeSnippet(embedding, sceneFile);
  if (fragment === TOO_LARGE) return frame;
  const text = (scene.title ?? untitled).replace(/\s+/g, " ").replace(/[!-/:-@[-`{-~]/g, "\\$&");
  const address = site.replaceAll("(", "%28").replaceAll(")", "%29");
  return `${frame}\n\n[${text}](${address}#${fragment})`;
}

/** Go's templates escape each value again for its place. `relURL` finds a folder that lies in Hugo's `static`. */
export const HUGO_SHORTCODE = `${frameTag(
  "{{ .Get `src` | htmlUnescape | relURL }}",
  "{{ .Get `title` | htmlUnescape }}",
  "{{ .Get `height` }}",
)}
{{ with .Get \`message\` }}${postingScript("JSON.parse({{ htmlUnescape . }})")}{{ end }}
`;

/** Hugo drops a post's raw HTML by default, so this calls `HUGO_SHORTCODE`. */
function hugoSnippet(embedding: Embedding, sceneFile?: string): string {
  const { address, title, message } = frameOf(embedding, sceneFile);
  const parameters = Object.entries({
    src: address,
    title,
    height: String(embedding.height),
    ...(message && { message: JSON.stringify(message) }),
  });
  return `{{< anneal ${parameters.map(([name, text]) => `${name}="${escapeHtml(text)}"`).join(" ")} >}}`;
}

/** A raw block, which pandoc copies to HTML and leaves out of other formats. */
function quartoSnippet(embedding: Embedding, sceneFile?: string): string {
  return ["```{=html}", iframeSnippet(embedding, sceneFile), "```"].join("\n");
}

/** A code cell, since Jupyter strips frames from Markdown cells. */
function jupyterSnippet(embedding: Embedding, sceneFile?: string): string {
  return `%%html\n${iframeSnippet(embedding, sceneFile)}`;
}

export const SNIPPETS = {
  iframe: iframeSnippet,
  script: scriptSnippet,
  markdown: markdownSnippet,
  hugo: hugoSnippet,
  quarto: quartoSnippet,
  jupyter: jupyterSnippet,
};
