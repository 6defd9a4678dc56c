// Listens to the messages between the bridge and its workers, in Node. Import it before loading the engine.
import { EventEmitter, once } from "node:events";

/** Every call that was sent to a worker: its `method`, and its `reply` once that has come. */
export const calls = [];

const changes = new EventEmitter();

process.on("worker", (worker) => {
  const byId = new Map();
  const post = worker.postMessage.bind(worker);
  worker.postMessage = (request) => {
    post(request);
    if (request.type !== "call") return;
    byId.set(request.id, { method: request.method });
    calls.push(byId.get(request.id));
    changes.emit("change");
  };
  worker.on("message", (reply) => {
    if (!["done", "fault"].includes(reply.type) || !byId.has(reply.id)) return;
    byId.get(reply.id).reply = reply;
    changes.emit("change");
  });
});

/** Waits until a claim about `calls` holds. */
export async function until(holds) {
  // The bridge lets go of a worker whose calls were cancelled, and Node would not wait for its replies.
  const alive = setInterval(() => undefined, 1000);
  while (!holds()) await once(changes, "change");
  clearInterval(alive);
}
