// Gives the match as a link, and opens someone else's.

import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { follow, link } from "../keeping.ts";
import { attempt } from "./parts.tsx";

export function Share() {
  const dialog = useRef<HTMLDialogElement>(null);
  const [own, theirs, copied] = [useSignal(""), useSignal(""), useSignal(false)];
  const show = attempt(async () => {
    own.value = await link();
    copied.value = false;
    dialog.current?.showModal();
  });
  // Where the browser refuses, the link can still be selected.
  const copy = () => void navigator.clipboard?.writeText(own.value).then(() => (copied.value = true));
  return (
    <>
      <button onClick={show}>Share</button>
      <dialog ref={dialog} aria-label="Share">
        <h2>Share this match</h2>
        <p class="hint">
          The link holds the match, and every cell of the rosters that it uses.
          {location.protocol === "file:" &&
            " It starts with where this page is on your device, so a friend needs a copy of the page, and pastes the link below."}
        </p>
        <div class="row">
          <input
            readOnly
            aria-label="Link to this match"
            value={own}
            onFocus={(event) => event.currentTarget.select()}
          />
          <button class="primary" onClick={copy} aria-live="polite">
            {copied.value ? "Copied" : "Copy"}
          </button>
        </div>
        <h2>Open a friend's link</h2>
        <form
          class="row"
          onSubmit={(event) => {
            event.preventDefault();
            follow(theirs.value);
          }}
        >
          <input
            required
            pattern=".*#match=.+"
            title="A link from Share, which has #match= in it"
            aria-label="A friend's link"
            placeholder="Paste it here"
            onInput={(event) => (theirs.value = event.currentTarget.value)}
          />
          <button>Open</button>
        </form>
        <button onClick={() => dialog.current?.close()}>Close</button>
      </dialog>
    </>
  );
}
