import type { Reply, Request } from "../worker/protocol";

/** The hashed names of this build's other files, which lie beside the script that holds this code. */
declare const WASM_FILE: string;
declare const WORKER_FILE: string;

/** One worker. */
export interface Thread {
  send(request: Request): void;
  /** In Node, an idle worker lets the process end. */
  setBusy(busy: boolean): void;
  end(): void;
}

export interface Listener {
  onReply(reply: Reply): void;
  onDeath(cause: unknown): void;
}

/** All that differs between browsers and Node. */
export interface Platform {
  cores: number;
  readEngine(): Promise<BufferSource>;
  spawn(listener: Listener): Thread;
}

const beside = (file: string) => new URL(file, import.meta.url);

export async function findPlatform(): Promise<Platform> {
  const inNode = typeof process === "object" && process.versions?.node && beside("").protocol === "file:";
  return inNode ? nodePlatform() : browserPlatform();
}

function browserPlatform(): Platform {
  return {
    cores: navigator.hardwareConcurrency,
    // Reading the bytes, unlike streaming compilation, works whatever media type a host gives the file.
    async readEngine() {
      const response = await fetch(beside(WASM_FILE));
      if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
      return response.arrayBuffer();
    },
    spawn({ onReply, onDeath }) {
      const worker = startWorker(beside(WORKER_FILE));
      worker.onmessage = (event: MessageEvent<Reply>) => onReply(event.data);
      worker.onerror = (event) => onDeath(event.message || `${beside(WORKER_FILE)} did not start`);
      return { send: (request) => worker.postMessage(request), setBusy() {}, end: () => worker.terminate() };
    },
  };
}

/** A worker's script must share the page's origin, so one from elsewhere is imported by a blob. */
function startWorker(script: URL): Worker {
  if (script.origin === self.origin) return new Worker(script);
  const loader = new Blob([`importScripts(${JSON.stringify(script.href)});`], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(loader));
}

async function nodePlatform(): Promise<Platform> {
  const [{ readFile }, { availableParallelism }, { Worker }] = await Promise.all([
    import("node:fs/promises"),
    import("node:os"),
    import("node:worker_threads"),
  ]);
  return {
    cores: availableParallelism(),
    readEngine: async () => new Uint8Array(await readFile(beside(WASM_FILE))),
    spawn({ onReply, onDeath }) {
      // The parent's flags, such as --input-type, are not meant for this script.
      const worker = new Worker(beside(WORKER_FILE), { execArgv: [] });
      worker.on("message", onReply).on("error", onDeath);
      worker.on("exit", (status) => onDeath(`the worker ended with status ${status}`));
      return {
        send: (request) => worker.postMessage(request),
        setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
        end: () => worker.terminate(),
      };
    },
  };
}
