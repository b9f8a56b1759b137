/** For a link whose pack cannot be fetched: the packs that this browser has kept. */

import { make } from "../../common/elements.js";
import { aside, button } from "../controls.js";
import { seriesName } from "../heading.js";
import { showSheet } from "../sheet.js";

/** @import { Page } from "../page.js" */
/** @import { Place, SitePack } from "../types.js" */

/**
 * @param {Page} page
 * @param {Place} wanted
 * @param {SitePack[]} kept
 */
export function showKeptPacks(page, wanted, kept) {
  const { say } = page;
  const choices = kept.map(({ name, title }) => button(title, () => page.go({ pack: name })));
  showSheet(
    say("web.offline"),
    make("p", { className: "lead" }, say("web.no-pack", { title: seriesName(wanted, say) })),
    aside(say("web.kept-packs")),
    make("div", { className: "rounds" }, ...choices),
  );
}
