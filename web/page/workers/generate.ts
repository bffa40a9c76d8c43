// Generates one large board, away from the page, and answers with its save.

import { Game, initSync } from "../wasm/gridquest";

self.onmessage = ({ data }: MessageEvent<{ module: WebAssembly.Module; id: string }>) => {
  initSync({ module: data.module });
  self.postMessage(Game.generate(data.id).save());
};
