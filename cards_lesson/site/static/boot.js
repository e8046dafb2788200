// From the site's files to a running Python, in a worker.

import { download } from "./download.js";
import { root } from "./root.js";

// At the usual threshold, reading a long log is largely a search for garbage that is not there.
const SET_UP = "import gc, sys; sys.path.insert(0, '/kit.zip'); gc.set_threshold(500_000)";

// `onShare` is told how much has arrived, in steps large enough to be worth a repaint.
export async function fetchPython({ files, maxTouchPoints }, onShare = (_) => {}) {
  // Pyodide avoids a crash in WebKit if it finds iOS, and first looks as it is imported. An iPad calls
  // itself a Mac, and differs only in this property, which a worker lacks.
  Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
  const total = files["wasm.bin"].bytes + files["stdlib.bin"].bytes;
  let [arrived, told] = [0, 0];
  const count = (bytes) => {
    arrived += bytes / total;
    if (arrived - told < 0.05) return;
    told = arrived;
    onShare(arrived);
  };
  const [wasm, stdlib, { loadPyodide }] = await Promise.all([
    download(files["wasm.bin"], count),
    download(files["stdlib.bin"], count),
    ...["pyodide.js", "pyodide.asm.js"].map((name) => import(root + files[name].path)),
  ]);
  return { wasm, stdlib, loadPyodide };
}

// Pyodide asks for its files by address, and is given those that were fetched.
export async function startPython({ wasm, stdlib, loadPyodide }, info, options = {}) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  const isPyodides = (address) => /(asm\.wasm|stdlib\.zip)$/.test(address);
  self.fetch = async (address, ...rest) =>
    isPyodides(address) ? new Response(`${address}`.endsWith(".zip") ? stdlib : "") : fetch(address, ...rest);
  try {
    const python = await new Promise((resolve, reject) => {
      // Pyodide only logs a failure here, such as too little memory, and then waits for ever.
      WebAssembly.instantiateStreaming = (_, imports) => {
        const made = WebAssembly.instantiate(wasm, imports);
        made.catch(reject);
        return made;
      };
      const indexURL = new URL(".", location.href).href;
      loadPyodide({ indexURL, lockFileContents: { info, packages: {} }, ...options }).then(resolve, reject);
    });
    python.runPython(options._loadSnapshot ? "import random; random.seed()" : SET_UP);
    return python;
  } finally {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
