/** Serves the game with no network. The page fills the cache: see game/offline.js. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = worker.registration.scope;
const PATIENCE_MS = 3000;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// All else, such as the install page, goes to the network as if there were no worker.
worker.addEventListener("fetch", (event) => {
  const { origin, pathname, searchParams } = new URL(event.request.url);
  if ([FOLDER, `${FOLDER}index.html`].includes(origin + pathname)) {
    if (event.request.mode === "navigate") {
      event.respondWith(newestPage(event.request));
    }
  } else if (searchParams.has("v")) {
    event.respondWith(caches.match(event.request).then((kept) => kept ?? fetch(event.request)));
  }
});

/**
 * The host's page, or the kept one if the host is out of reach, failing or slow.
 * @param {Request} request
 */
async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), slow]);
  const isGood = answer instanceof Response && answer.status < 500;
  return isGood ? answer : ((await caches.match(FOLDER)) ?? fresh);
}
