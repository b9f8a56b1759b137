/** How to play, with the credits and the way to the install page. */

import { make } from "../../common/elements.js";
import { aside } from "../controls.js";
import { showSheet } from "../sheet.js";
import { site } from "../site.js";
import { MARK_NAMES } from "../tiles.js";

/** @import { Page } from "../page.js" */
/** @import { Say, SitePack } from "../types.js" */

/**
 * A tile of each mark, with its meaning.
 * @param {SitePack} pack
 * @param {Say} say
 */
export function legend({ letters }, say) {
  return Object.entries(MARK_NAMES).map(([mark, name], at) => {
    const tile = make("span", { className: "tile", ariaHidden: "true" }, letters[at] ?? "");
    tile.dataset.known = mark;
    return make("li", {}, tile, say(name));
  });
}

/** @param {Page} page */
export function showHelp({ say, view, pack }) {
  const links = [make("a", { href: site.credits }, say("web.credits"))];
  if (site.hasInstaller) {
    links.unshift(make("a", { href: "install/" }, say("web.install")));
  }
  const isSeveral = view.grids.length > 1;
  const aim = say(isSeveral ? "web.aim-several" : "web.aim", { count: view.tries });
  const game = isSeveral ? "web.several-help" : view.place.game === "dodge" && "web.dodge-help";
  showSheet(
    say("menu.how-to-play"),
    make("p", { className: "lead" }, aim),
    ...(game ? [make("p", {}, say(game))] : []),
    make("ul", { className: "marks" }, ...legend(pack, say)),
    aside(say("web.copies-help")),
    ...(view.list ? [] : [aside(say("web.daily-help"))]),
    make("p", { className: "links" }, ...links),
  );
}
