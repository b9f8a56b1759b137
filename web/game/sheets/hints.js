/** Help with the round: a hint, the solver's guess, or giving up. */

import { find } from "../../common/elements.js";
import { aside, button, buttons } from "../controls.js";
import { showRefusal } from "../engine.js";
import { ask, closeSheet, showSheet } from "../sheet.js";
import { speak, toast } from "../toast.js";

/** @import { Page } from "../page.js" */

/** @param {Page} page */
export function showHints(page) {
  const { say } = page;
  const { canHint, canSuggest } = page.view;
  const giveUp = () =>
    ask(say("menu.give-up"), say("web.ask-give-up"), () => page.play("give_up"), say);
  const hint = button(say("menu.hint"), () => page.play("hint"), {
    picture: "bulb",
    isPrimary: true,
  });
  const solver = button(say("menu.suggest"), () => suggest(page), { picture: "robot" });
  const help = [canHint && say("web.hint-costs"), canSuggest && say("web.suggest-help")];
  showSheet(
    say("menu.hint"),
    aside(help.filter(Boolean).join(" ")),
    buttons(
      ...(canHint ? [hint] : []),
      ...(canSuggest ? [solver] : []),
      button(say("menu.give-up"), giveUp, { picture: "flag" }),
    ),
  );
}

/** @param {Page} page */
async function suggest(page) {
  const progress = find("thinking", HTMLProgressElement);
  closeSheet();
  Object.assign(progress, { hidden: false, value: 0 });
  try {
    for await (const part of page.engine.work("start_suggestion")) {
      if (typeof part === "number") {
        progress.value = part;
      } else if ("remaining" in part) {
        page.refresh();
        speak(page.view.typed.join(" "));
        toast(page.say("solver.pick", { count: part.remaining }));
      }
    }
  } catch (error) {
    showRefusal(error);
  } finally {
    progress.hidden = true;
  }
}
