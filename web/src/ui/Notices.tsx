// What the page has told the user, until they close it or go on to something else.

import { useSignalEffect } from "@preact/signals";
import { say } from "../say.ts";
import { attempt, notices, type Notice } from "../telling.ts";
import { steps, undo } from "../work/history.ts";

export function Notices() {
  // Undo takes back the last step, so a notice of an earlier one must not offer it.
  useSignalEffect(() => {
    const { value: step } = steps;
    notices.value = notices.peek().filter((notice) => notice.isTrouble ?? notice.step >= step);
  });
  const close = (notice: Notice) => (notices.value = notices.value.filter((other) => other !== notice));
  return (
    <div class="notices" role="status">
      {notices.value.map((notice) => (
        <div class={notice.isTrouble ? "problem" : undefined} role={notice.isTrouble ? "alert" : undefined}>
          <p>{notice.text}</p>
          {notice.canUndo && notice.step === steps.value && (
            <button onClick={() => attempt(undo())}>{say("undo")}</button>
          )}
          <button class="icon" aria-label={say("close")} onClick={() => close(notice)}>
            ×
          </button>
        </div>
      ))}
    </div>
  );
}
