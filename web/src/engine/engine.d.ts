/** What wasm-bindgen makes of `web/engine`. `build.ts` gives it this name. */
declare module "balazos-engine" {
  export function __wbg_set_wasm(exports: WebAssembly.Exports): void;
  export function fight(parcel: Uint8Array, budget: number): Uint8Array<ArrayBuffer>;
}

/** JavaScript Promise Integration, which came with Chrome 137, Firefox 153 and Safari 27. */
declare namespace WebAssembly {
  const Suspending: (new (imported: () => Promise<void>) => ImportValue) | undefined;
  function promising(exported: () => void): () => Promise<void>;
}
