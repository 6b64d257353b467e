import { render } from "preact";
import { restore } from "./keeping.ts";
import { keepOdds } from "./questions.ts";
import { App } from "./ui/App.tsx";

void restore().then(() => {
  keepOdds();
  const root = document.getElementById("app") ?? document.body;
  root.replaceChildren();
  render(<App />, root);
});
