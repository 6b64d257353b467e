// Takes the work elsewhere and back: all of it as a file, or one match as a link.

import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { download } from "../bytes.ts";
import { follow, linkTo, MARK } from "../keeping/links.ts";
import { pack } from "../keeping/packing.ts";
import { say } from "../say.ts";
import { attempt, wordsOf } from "../telling.ts";
import { work } from "../work/history.ts";
import { SAVED_EXTENSION } from "../work/opening.ts";
import { Dialog, Problem } from "./controls.tsx";
import { OpenButton } from "./Files.tsx";
import { show } from "./view.ts";

export function saveAll() {
  const today = new Date().toLocaleDateString("sv");
  download(`balazos-${today}${SAVED_EXTENSION}`, new TextEncoder().encode(pack(work.peek())));
}

function OwnLink() {
  const link = useSignal("");
  const problem = useSignal<string | undefined>(undefined);
  const isCopied = useSignal(false);
  useEffect(() => {
    linkTo(work.peek()).then(
      (made) => (link.value = made),
      (error) => (problem.value = wordsOf(error)),
    );
  }, []);
  // Where the browser refuses, the link can still be selected.
  const copy = () =>
    void navigator.clipboard?.writeText(link.value).then(
      () => (isCopied.value = true),
      () => (problem.value = say("link-not-copied")),
    );
  return (
    <>
      <h3>{say("link-share")}</h3>
      <p class="hint">
        {say("link-holds")} {location.protocol === "file:" && say("link-from-disk")}
      </p>
      {/* It is there before the link is, or the dialog would move as the user reaches for a button. */}
      {(link.value || !problem.value) && (
        <div class="row">
          <input readOnly aria-label={say("link-own")} value={link} onFocus={(event) => event.currentTarget.select()} />
          <button disabled={!link.value} onClick={copy} aria-live="polite">
            {isCopied.value ? say("link-copied") : say("link-copy")}
          </button>
        </div>
      )}
      <Problem text={problem.value} />
    </>
  );
}

export function Share() {
  const isOpen = useSignal(false);
  const theirs = useSignal("");
  const close = () => (isOpen.value = false);
  return (
    <>
      <button onClick={() => (isOpen.value = true)}>{say("share")}</button>
      {isOpen.value && (
        <Dialog title={say("share-title")} onClose={close}>
          <h3>{say("work-all")}</h3>
          <p class="hint">{say("work-kept")}</p>
          <div class="row">
            <button class="primary" onClick={saveAll}>
              {say("work-save")}
            </button>
            <OpenButton label={say("work-open")} onOpen={close} />
          </div>
          <OwnLink />
          <h3>{say("link-open-title")}</h3>
          <form
            class="row"
            onSubmit={(event) => {
              event.preventDefault();
              close();
              attempt(follow(theirs.value).then(() => show("match")));
            }}
          >
            <input
              required
              pattern={`.*${MARK}.+`}
              title={say("link-pattern")}
              aria-label={say("link-open-title")}
              placeholder={say("link-paste")}
              onInput={(event) => (theirs.value = event.currentTarget.value)}
            />
            <button>{say("link-open")}</button>
          </form>
        </Dialog>
      )}
    </>
  );
}
