/** How to do the same from the command line: the command, and the files that it needs. */

import { find, make } from "../../common/elements.js";
import { addressOf } from "../manifest.js";

/**
 * @param {import("../manifest.js").Manifest} manifest
 * @param {import("./choices.js").Selection} selection
 */
export function showCommandLine({ tools }, { board, packs, language }) {
  const packOptions = packs.map((pack) => ` --pack ${pack.argument}`).join("");
  const languageOption = language && ` --language ${language}`;
  find("command", HTMLElement).textContent =
    `wordchip flash --board ${board.argument}${packOptions}${languageOption}`;
  find("pip-command", HTMLElement).textContent = `pip install ${tools}`;

  const ownFiles = [board, ...packs].flatMap(({ download }) => (download ? [download] : []));
  const links = [
    make("a", { href: tools, download: tools }, "wordchip's tools"),
    ...ownFiles.map((file) =>
      make("a", { href: addressOf(file).href, download: file.path }, file.path),
    ),
  ];
  find("downloads", HTMLElement).replaceChildren(...links.map((link) => make("li", {}, link)));
}
