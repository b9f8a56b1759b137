/** Fills the cache that the service worker serves from, and notices a newly published site. */

import { folder, requestFor, site, storageName } from "./site.js";
import { tabNotes } from "./storage.js";

/** @import { SiteFile } from "./types.js" */

let queue = Promise.resolve();
let hasKeptPage = false;

/**
 * The parts come first, then the page, and only then do an earlier version's parts go. So the
 * cache holds a whole game wherever this is cut short.
 * @param {Iterable<SiteFile>} loaded
 */
export function keepForOffline(loaded) {
  async function keep() {
    const cache = await caches.open(storageName);
    const requests = [...new Set([...site.files, ...loaded])].map(requestFor);
    await Promise.all(requests.map(async (each) => (await cache.match(each)) ?? cache.add(each)));
    if (!hasKeptPage) {
      await keepPage(cache);
      await navigator.serviceWorker.register("sw.js");
    }
  }
  // With no network, no room or no HTTPS, the game still plays, and tries again next time.
  // It may then have come from the browser's own cache, and be last week's.
  queue = queue.then(keep).catch(reloadIfRepublished);
}

/** The packs that can be played with no network. */
export async function keptPacks() {
  const kept = [];
  for (const pack of globalThis.caches ? site.packs : []) {
    if (await caches.match(requestFor(pack.file))) {
      kept.push(pack);
    }
  }
  return kept;
}

/** A phone may keep a tab for weeks. Nothing is lost, since even typed letters outlast a reload. */
export async function reloadIfRepublished() {
  const version = await hostsPage().then(
    (page) => page.version,
    () => undefined,
  );
  // Once for each version, since on a slow network the reload may get the kept page again.
  if (version && version !== site.version && version !== tabNotes.get("reloaded-for")) {
    tabNotes.set("reloaded-for", version);
    if (tabNotes.get("reloaded-for")) {
      location.reload();
    }
  }
}

async function hostsPage() {
  const response = await fetch(folder, { cache: "no-cache" });
  const text = response.ok ? await response.clone().text() : "";
  return { response, version: text.match(/id="site">\{"version":"(\w+)"/)?.[1] };
}

/** @param {Cache} cache */
async function keepPage(cache) {
  const { response, version } = await hostsPage();
  if (version !== site.version) {
    reloadIfRepublished();
    return;
  }
  await cache.put(folder, response);
  hasKeptPage = true;
  const files = [
    ...site.files,
    site.otherGames,
    ...site.packs.flatMap((pack) => [pack.file, pack.meanings]),
    ...Object.values(site.languages).map((language) => language.file),
  ];
  const current = [folder.href, ...files.map((file) => file && requestFor(file).url)];
  const stale = (await cache.keys()).filter(({ url }) => !current.includes(url));
  await Promise.all(stale.map((request) => cache.delete(request)));
}
