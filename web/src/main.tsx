import { effect } from "@preact/signals";
import { render } from "preact";
import { speak } from "./engine/client.ts";
import { followAddress } from "./keeping/links.ts";
import { takeOldWork } from "./keeping/migration.ts";
import { keep } from "./keeping/store.ts";
import { keepOdds } from "./questions/following.ts";
import { language, say } from "./say.ts";
import { App } from "./ui/App.tsx";

async function start() {
  effect(() => {
    speak(language.value);
    document.documentElement.lang = language.value;
    document.title = say("page-title");
  });
  await keep();
  await takeOldWork();
  await followAddress();
  addEventListener("hashchange", () => void followAddress());
  const root = document.getElementById("app") ?? document.body;
  root.replaceChildren();
  render(<App />, root);
  keepOdds();
}

void start();
