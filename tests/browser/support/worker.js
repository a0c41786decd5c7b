// Gets between a page and its engine.

/** Keeps the workers' answers back until `window.release()`, and lists the questions in `window.asked`. */
export const holdAnswers = (page) =>
  page.addInitScript(() => {
    window.held = [];
    window.asked = [];
    window.release = () => window.held.splice(0).forEach((deliver) => deliver());
    window.Worker = class extends Worker {
      postMessage(message) {
        window.asked.push(message.question);
        super.postMessage(message);
      }

      constructor(...parameters) {
        super(...parameters);
        this.addEventListener("message", (event) => {
          if (!event.isTrusted) return;
          event.stopImmediatePropagation();
          window.held.push(() =>
            this.dispatchEvent(new MessageEvent("message", { data: event.data })),
          );
        });
      }
    };
  });
export const answersHeld = (page, count) =>
  page.waitForFunction((count) => window.held.length === count, count);
export const release = (page) =>
  page.evaluate(async () => {
    window.release();
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  });
