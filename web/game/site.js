/** The site that this page belongs to, and its packs. */

import { find } from "../common/elements.js";

/** @import { Site, SiteFile } from "./types.js" */

/** @type {Site} */
export const site = JSON.parse(find("site", HTMLScriptElement).text);

export const folder = new URL(".", location.href);

/** Several sites can share a host, and each keeps its own save and cache. */
export const storageName = `wordchip:${folder.pathname}`;

/** @param {string | null | undefined} name */
export function findPack(name) {
  return site.packs.find((pack) => pack.name === name);
}

/**
 * It fails if the site has been published again, and has other bytes at that path.
 * @param {SiteFile} file
 */
export function requestFor({ url, integrity }) {
  return new Request(url, { integrity, cache: "force-cache" });
}
