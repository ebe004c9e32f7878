// Retakes docs/web.png, with the example game at desktop and phone size: `.ci/browser screenshot.js`.

import test from "node:test";
import { fileURLToPath } from "node:url";
import { PHONE, Player, newTab } from "./player.js";
import { exampleGame } from "./servers.js";

const HEIGHT = 600;

test("docs/web.png", async (t) => {
  const { url } = await exampleGame(t);
  const ann = await Player.join(t, url, "Ann", { viewport: { width: 860, height: HEIGHT }, deviceScaleFactor: 2 });
  const bob = await Player.join(t, url, "Bob", { ...PHONE, viewport: { width: 340, height: HEIGHT }, deviceScaleFactor: 2 });
  await ann.enter("get key;get wand", "willow wand.");
  await ann.enter("say Take a sword. There is a rat in the cellar.", "You say");
  await bob.enter("get sword", "Which sword?");
  await ann.type("put ");
  await ann.options.first().waitFor();

  const picture = async ({ page }) => {
    const data = (await page.screenshot({ caret: "initial" })).toString("base64");
    return `<img height="${HEIGHT}" style="border-radius: 14px; border: 1px solid #555" src="data:image/png;base64,${data}">`;
  };
  const sheet = await newTab(t, { viewport: { width: 1228, height: HEIGHT + 2 }, deviceScaleFactor: 1.5 });
  await sheet.setContent(`<body style="margin: 0; display: flex; gap: 24px">${await picture(ann)}${await picture(bob)}`);
  await sheet.screenshot({ path: fileURLToPath(new URL("../../docs/web.png", import.meta.url)), omitBackground: true });
});
