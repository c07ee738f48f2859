/** Runs in the page: starts a worker of its own, and times each question to it. */
async function connect() {
  const engine = await battleship.engine();
  const build = document.querySelector("[name=build]").content;
  const worker = new Worker(`battleship-worker-${build}.js`);
  worker.postMessage(engine);
  const hear = () => new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  await hear();
  window.ask = async (request) => {
    const start = performance.now();
    worker.postMessage(JSON.stringify({ id: 1, request }));
    return { ...JSON.parse(await hear()).reply, time: performance.now() - start };
  };
}

/** Gives a function that puts a request to the engine, until the page is next loaded. */
export async function connectToWorker(page) {
  await page.evaluate(connect);
  return (request) => page.evaluate((request) => window.ask(request), request);
}
