// A report as the command writes it, in a frame that can reach nothing of the page.

import { useSignal } from "@preact/signals";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { textOf } from "../bytes.ts";
import { say } from "../say.ts";

// Without the base, a link to a part of the report would load the page itself into the frame. The
// script says how tall the report is, or that a replay, which fills any frame, is showing. It prints
// the report when asked, since the page can neither reach into the frame nor print all of it.
const HEAD = `<head><base href="about:srcdoc"><script>
  const tell = () => parent.postMessage(document.querySelector("#board, iframe:target") ? "replay" : document.documentElement.offsetHeight, "*");
  addEventListener("DOMContentLoaded", () => new ResizeObserver(tell).observe(document.documentElement));
  addEventListener("message", ({ source, data }) => source === parent && data === "print" && print());
  addEventListener("keydown", (event) => {
    if ((event.ctrlKey || event.metaKey) && event.key === "p") event.preventDefault(), print();
  });
</script>`;

export function printReport(within: Element | null | undefined) {
  within?.querySelector("iframe")?.contentWindow?.postMessage("print", "*");
}

export function Report({ page }: { page: string }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const height = useSignal<number | "replay" | undefined>(undefined);
  const html = useMemo(() => textOf(page).replace("<head>", HEAD), [page]);
  useEffect(() => {
    const resize = ({ source, data }: MessageEvent<unknown>) => {
      const isShown = frame.current?.offsetWidth && source === frame.current.contentWindow;
      if (!isShown || (data !== "replay" && typeof data !== "number") || data === 0) return;
      if (data === "replay" && height.value !== data) {
        requestAnimationFrame(() => frame.current?.scrollIntoView({ block: "end" }));
      }
      height.value = data;
    };
    addEventListener("message", resize);
    return () => removeEventListener("message", resize);
  }, []);
  return (
    <iframe
      ref={frame}
      title={say("report")}
      sandbox="allow-scripts allow-downloads allow-modals"
      srcdoc={html}
      style={{ height: typeof height.value === "number" ? `${height.value + 1}px` : undefined }}
    />
  );
}
