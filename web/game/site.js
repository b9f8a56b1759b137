/** The site that this page belongs to, and its files. */

import { find } from "../common/elements.js";

/** @import { Place, Site, SiteFile } from "./types.js" */

/** @type {Site} */
export const site = JSON.parse(find("site", HTMLScriptElement).text);

export const folder = new URL(".", location.href);

/** Several sites can share a host, and each keeps its own save and cache. */
export const storageName = `wordchip:${folder.pathname}`;

/** @param {string | null | undefined} name */
export function findPack(name) {
  return site.packs.find((pack) => pack.name === name);
}

/** @param {Place} place */
export function packAt(place) {
  return findPack(place.pack) ?? site.packs[0];
}

/**
 * The pack, length and game of a place, without its puzzle.
 * @param {Place} place
 * @returns {Place}
 */
export function seriesOf(place) {
  const { pack, length = String(packAt(place).lengths[0]), game } = place;
  return { pack, length, game };
}

/**
 * @param {Place} one
 * @param {Place} other
 */
export function isSameSeries(one, other) {
  return JSON.stringify(seriesOf(one)) === JSON.stringify(seriesOf(other));
}

/**
 * What a place cannot be played without.
 * @param {Place} place
 */
export function filesFor(place) {
  const isClassic = (place.game ?? "classic") === "classic";
  return [packAt(place).file, ...(isClassic ? [] : [site.otherGames])];
}

/**
 * It fails if the site has been published again, and has other bytes at that path.
 * @param {SiteFile} file
 */
export function requestFor({ url, integrity }) {
  return new Request(url, { integrity, cache: "force-cache" });
}
