// Python, away from the page so that scrolling never waits for it. Requests are served one at a time, in
// order, and any may await something.

let loadPyodide;
let Lesson;
let lesson;

// Pyodide asks for its files by address, and is given those that the page downloaded.
async function startPyodide({ wasm, stdlib, info }) {
  const held = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": stdlib };
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  self.fetch = async (address) => new Response(held[String(address).split("/").pop()]);
  try {
    return await new Promise((resolve, reject) => {
      // Pyodide only logs a failure here, such as too little memory, and then waits for ever.
      WebAssembly.instantiateStreaming = (_, imports) => {
        const made = WebAssembly.instantiate(wasm, imports);
        made.catch(reject);
        return made;
      };
      const indexURL = new URL(".", location.href).href;
      loadPyodide({ indexURL, lockFileContents: { info, packages: {} } }).then(resolve, reject);
    });
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

// A mistake in one cell spares the others. Anything else means that Python itself is lost.
function answer(visit, cell, getViews) {
  try {
    const views = getViews();
    if (views) postMessage({ visit, cell, views });
  } catch (error) {
    if (error.name !== "PythonError") throw error;
    postMessage({ visit, cell, error: error.message });
  }
}

const REQUESTS = {
  async load({ scripts }) {
    [{ loadPyodide }] = await Promise.all(scripts.map((script) => import(script)));
  },

  async start(files) {
    const pyodide = await startPyodide(files);
    pyodide.FS.writeFile("/kit.zip", new Uint8Array(files.kit));
    pyodide.runPython("import sys; sys.path.insert(0, '/kit.zip')");
    Lesson = pyodide.pyimport("cards_lesson.launch.site.running").Lesson;
  },

  open({ visit, code }) {
    lesson?.destroy();
    lesson = Lesson();
    for (const [cell, { statements, shown }] of code.entries()) {
      answer(visit, cell, () => lesson.start(cell, statements, shown));
    }
    postMessage({ opened: true });
  },

  handle({ visit, cell, event }) {
    answer(visit, cell, () => lesson.handle(cell, event));
  },
};

let queue = Promise.resolve();
let lost = false;

self.onmessage = ({ data: request }) => {
  queue = queue.then(async () => {
    try {
      if (!lost) await REQUESTS[request.do](request);
    } catch (error) {
      lost = true;
      postMessage({ trouble: request.do === "load" ? "no-download" : "no-python", error: String(error) });
    }
  });
};
