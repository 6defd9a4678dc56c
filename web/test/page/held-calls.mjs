// Keeps the page's calls of one method from its workers, so that a test can act while one is pending.

/** Runs in the page. */
function hold(method) {
  const post = Worker.prototype.postMessage;
  window.heldCalls = [];
  Worker.prototype.postMessage = function (...message) {
    const send = () => post.apply(this, message);
    if (message[0].method === method) window.heldCalls.push(send);
    else send();
  };
  window.releaseCalls = () => {
    Worker.prototype.postMessage = post;
    for (const send of window.heldCalls) send();
  };
}

export const holdCalls = (page, method) => page.evaluate(hold, method);

/** Call it before the page loads. */
export const holdCallsFromLoad = (page, method) => page.addInitScript(hold, method);

export const untilCallIsHeld = (page) => page.waitForFunction(() => window.heldCalls.length > 0);

/** Sends the calls that were held, and holds no more. */
export const releaseCalls = (page) => page.evaluate(() => window.releaseCalls());
