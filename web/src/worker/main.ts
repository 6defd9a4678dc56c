// The worker's entry point, in a browser or in Node.
import type { Request } from "./protocol";
import { serve } from "./serve";

if ("importScripts" in globalThis) {
  const handle = serve((reply, transfer) => self.postMessage(reply, { transfer }));
  self.onmessage = (event: MessageEvent<Request>) => handle(event.data);
} else {
  import("node:worker_threads").then(({ parentPort }) => {
    parentPort?.on(
      "message",
      serve((reply, transfer) => parentPort.postMessage(reply, transfer)),
    );
  });
}
