/** A link that sets a friend a word, or several. */

import { make } from "../../common/elements.js";
import { linkTo } from "../address.js";
import { aside, button, buttons } from "../controls.js";
import { showRefusal } from "../engine.js";
import { share } from "../sharing.js";
import { showSheet } from "../sheet.js";

/** @import { Page } from "../page.js" */

/**
 * @param {Page} page
 * @param {string} typed
 */
export function showFriendLink({ say, engine }, typed) {
  try {
    const { place, word, isListed } = engine.ask("friend_link", typed.normalize());
    const link = linkTo(place);
    const send = () => share(`${say("web.friend-invite")}\n${link}`, say);
    const box = make("input", { value: link, readOnly: true, ariaLabel: say("web.make-link") });
    box.addEventListener("focus", () => box.select());
    showSheet(
      say("new.for-friend"),
      make("p", { className: "lead" }, say("web.friend-ready", { word })),
      ...(isListed ? [] : [aside(say("web.friend-unlisted"))]),
      box,
      buttons(button(say("web.share"), send, { picture: "share", isPrimary: true })),
    );
  } catch (error) {
    showRefusal(error);
  }
}
