import type { Method } from "../worker/protocol";
import type { Connection } from "./connection";
import { engineError } from "./error";

/** Workers, started as they are needed. One that has died is replaced by the next call. */
export class Pool {
  private workers: Connection[] = [];
  private closed = false;

  constructor(
    private readonly connect: () => Connection,
    private readonly mostWorkers: number,
  ) {}

  /** Prefers the oldest idle worker, whose kernels the runtime has had the most time to optimise. */
  pick(method?: Method): Connection {
    if (this.closed) throw engineError("closed");
    this.workers = this.workers.filter((worker) => !worker.ended);
    const leastLoad = Math.min(...this.workers.map((worker) => worker.loadFor(method)));
    const quietest = this.workers.find((worker) => worker.loadFor(method) === leastLoad);
    if (quietest && (leastLoad === 0 || this.workers.length >= this.mostWorkers)) return quietest;
    const fresh = this.connect();
    this.workers.push(fresh);
    return fresh;
  }

  call: Connection["call"] = async (method, args, options) => this.pick(method).call(method, args, options);

  /** Every worker there may be, or the quietest few, for work that is to be spread. */
  several(most = this.mostWorkers): Connection[] {
    this.pick();
    while (this.workers.length < Math.min(most, this.mostWorkers)) this.workers.push(this.connect());
    return [...this.workers].sort((one, other) => one.loadFor() - other.loadFor()).slice(0, most);
  }

  close(): void {
    this.closed = true;
    for (const worker of this.workers) worker.end(engineError("closed"));
  }
}
