/** Fills the cache that the service worker serves from. */

import { folder, requestFor, site, storageName } from "./site.js";

/** @import { SitePack } from "./types.js" */

/**
 * The parts come first, then the page, and only then do an earlier version's parts go. So the
 * cache holds a whole game wherever this is cut short.
 * @param {SitePack} pack
 */
export async function keepForOffline(pack) {
  try {
    const cache = await caches.open(storageName);
    const requests = [...site.files, pack].map(requestFor);
    await Promise.all(requests.map(async (each) => (await cache.match(each)) ?? cache.add(each)));
    if (await keepPage(cache)) {
      const current = [...site.files, ...site.packs].map((file) => requestFor(file).url);
      const stale = (await cache.keys()).filter(
        ({ url }) => url !== folder.href && !current.includes(url),
      );
      await Promise.all(stale.map((request) => cache.delete(request)));
    }
    await navigator.serviceWorker.register("sw.js");
  } catch {
    // There is no network, no room or no HTTPS. The game still plays, and tries again next time.
  }
}

/**
 * False if the host has a newer page than this one.
 * @param {Cache} cache
 */
async function keepPage(cache) {
  const page = await fetch(folder, { cache: "no-cache" });
  const isThisOne = page.ok && (await page.clone().text()).includes(site.version);
  if (isThisOne) {
    await cache.put(folder, page);
  }
  return isThisOne;
}
