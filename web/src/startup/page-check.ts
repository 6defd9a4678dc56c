// A classic script that says why one of the site's pages has not started. It keeps its name in every build, so
// a cached page finds it after the hashed files that the page names are gone.
import { recall } from "../page/model/storage";
import { failureMessage, findCause } from "./failure";
import { startupLanguage } from "./text";

const ownAddress = (document.currentScript as HTMLScriptElement).src;

/** Rejects unless the page's module has run and its styles have come. Neither is downloaded a second time. */
async function checkFiles(): Promise<void> {
  const module = document.querySelector('script[type="module"]') as HTMLScriptElement;
  const styles = document.querySelector('link[rel="stylesheet"]') as HTMLLinkElement;
  await import(module.src);
  const { ok } = await fetch(styles.href, { cache: "force-cache" });
  if (!ok) throw new Error(`${styles.href} is missing`);
}

checkFiles().catch(async () => {
  const language = startupLanguage(new URLSearchParams(location.search).get("lang"), recall("language"));
  document.body.prepend(failureMessage(await findCause(ownAddress), language));
});
