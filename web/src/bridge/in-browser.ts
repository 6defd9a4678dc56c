import { PORT_EVENT, type Reply } from "../worker/protocol";
import type { Files, Listener, Platform, Thread } from "./platform";

/** Starts the worker's script in one way. It fails by throwing, or by calling `onError` later. */
type Way = (script: URL, onError: (cause?: string) => void) => { port: Worker | MessagePort; end(): void };

export function browserPlatform(files: Files): Platform {
  // A worker's script must share the page's origin. A sandbox or a security policy may forbid the others.
  const isOwn = files.worker.origin === self.origin || files.worker.protocol === "blob:";
  const ways = [...(isOwn ? [inWorker] : []), inBlobWorker, onThisThread];
  return {
    cores: navigator.hardwareConcurrency,
    // Reading the bytes, unlike streaming compilation, works whatever media type a host gives the file.
    async readEngine(address) {
      const response = await fetch(address).catch(() => {
        throw new Error(`${address} could not be fetched`);
      });
      if (!response.ok) throw new Error(`${response.url} answered ${response.status}`);
      return response.arrayBuffer();
    },
    spawn: (listener) => spawn(files.worker, ways, listener),
  };
}

/**
 * Tries each way until the script says hello. The one that works is then the only one left, so that a lapse of
 * the network cannot move later workers to the page's own thread.
 */
function spawn(script: URL, ways: Way[], { onReply, onDeath }: Listener): Thread {
  let running: ReturnType<Way> | undefined;

  function attempt(way: Way, ...others: Way[]): void {
    function onError(cause?: string) {
      running?.end();
      const [next, ...rest] = others;
      if (next) attempt(next, ...rest);
      else onDeath(cause || `${script} did not start`);
    }
    try {
      running = way(script, onError);
      running.port.onmessageerror = () => onError("a message could not be read");
      running.port.onmessage = ({ data }: MessageEvent<Reply>) => {
        if (data.type === "hello") {
          others = [];
          ways.splice(0, ways.length, way);
        }
        onReply(data);
      };
    } catch (error) {
      queueMicrotask(() => onError(String(error)));
    }
  }

  attempt(...(ways as [Way]));
  return { send: (request) => running?.port.postMessage(request), setBusy() {}, end: () => running?.end() };
}

const inWorker: Way = (script, onError) => {
  const worker = new Worker(script);
  worker.onerror = (event) => {
    event.preventDefault();
    onError(event.message);
  };
  return { port: worker, end: () => worker.terminate() };
};

const inBlobWorker: Way = (script, onError) => {
  const loader = new Blob([`importScripts(${JSON.stringify(script.href)});`], { type: "text/javascript" });
  return inWorker(new URL(URL.createObjectURL(loader)), onError);
};

/** The script finds its own element, and is handed a port through it. */
const onThisThread: Way = (script, onError) => {
  const { port1, port2 } = new MessageChannel();
  const element = document.createElement("script");
  element.src = script.href;
  element.onload = () => element.dispatchEvent(new MessageEvent(PORT_EVENT, { ports: [port2] }));
  element.onerror = () => onError();
  document.head.append(element);
  return {
    port: port1,
    end() {
      port1.close();
      element.remove();
    },
  };
};
