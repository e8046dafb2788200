// Python, away from the page so that scrolling never waits for it. Requests are served one at a time, in
// order, and any may await something.

import { keepSnapshot, keptSnapshot } from "./snapshot.js";
import { isStale, keepApart, readAll, write } from "./storage.js";

let loadPyodide;
let pyodide;
let snapshot;
let fromSnapshot = false;
let Lesson;
let lesson;
let store;
let lastVisit;
let readAhead;
let inCourseSystem;

// At the usual threshold, reading a long log is largely a search for garbage that is not there.
const SET_UP = "import gc, sys; sys.path.insert(0, '/kit.zip'); gc.set_threshold(100_000)";

// Pyodide asks for its files by address, and is given those that the page downloaded.
async function startPyodide({ wasm, stdlib, kit, info }, options = {}) {
  const held = { "pyodide.asm.wasm": wasm, "python_stdlib.zip": stdlib };
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  self.fetch = async (address) => new Response(held[String(address).split("/").pop()]);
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
    python.FS.writeFile("/kit.zip", new Uint8Array(kit));
    python.runPython(options._loadSnapshot ? "import random; random.seed()" : SET_UP);
    return python;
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

function showChanged() {
  for (const cell of JSON.parse(lesson.changed())) answer(lastVisit, cell, () => lesson.views(cell));
}

async function readRecords() {
  const early = await readAhead;
  readAhead = undefined;
  const reading = early && !isStale() ? Promise.resolve(early) : readAll();
  return reading.then(
    (lines) => store.loaded(JSON.stringify(lines)),
    (error) => store.not_loaded(error.name),
  );
}

// The lesson goes on meanwhile. The outcome takes its turn among the page's requests.
function save(job) {
  const written = (error) => serve(inCourseSystem ? { do: "report" } : { do: "saved", error });
  write(JSON.parse(job)).then(
    () => written(""),
    (error) => written(error.name),
  );
}

const REQUESTS = {
  async load({ scripts, maxTouchPoints, build }) {
    snapshot = build && keptSnapshot(build);
    // Pyodide avoids a crash in WebKit if it finds iOS, and first looks as it is imported. An iPad calls
    // itself a Mac, and differs only in this property, which a worker lacks.
    Object.defineProperty(navigator, "maxTouchPoints", { value: maxTouchPoints });
    [{ loadPyodide }] = await Promise.all(scripts.map((script) => import(script)));
  },

  async start(files) {
    inCourseSystem = Boolean(files.launch);
    if (inCourseSystem) keepApart(files.launch.student);
    // The browser finds the records while Python starts. If that fails, the first lesson tries again.
    readAhead = readAll().catch(() => undefined);
    const _loadSnapshot = await snapshot;
    snapshot = undefined;
    pyodide = _loadSnapshot && (await startPyodide(files, { _loadSnapshot }).catch(() => undefined));
    fromSnapshot = Boolean(pyodide);
    pyodide ??= await startPyodide(files);
    Lesson = pyodide.pyimport("cards_lesson.hosts.pyodide").RunningNotebook;
    store = inCourseSystem
      ? pyodide
          .pyimport("cards_lesson.course.assignments.course_store")
          .CourseStore(save, JSON.stringify(files.launch))
      : pyodide.pyimport("cards_lesson.records.browser_store").BrowserStore(save);
  },

  // The page passes this to the course system, and answers with "saved".
  report() {
    postMessage({ report: JSON.parse(store.report()) });
  },

  // A second worker does this alone, and is then ended.
  async makeSnapshot(files) {
    const python = await startPyodide(files, { _makeSnapshot: true });
    python.runPython("import cards_lesson.course.warming");
    await keepSnapshot(files.build, python.makeMemorySnapshot());
    postMessage({ kept: true });
  },

  addTeacher({ zip }) {
    pyodide.FS.writeFile("/teacher.zip", new Uint8Array(zip));
    pyodide.runPython(
      "import cards_lesson, sys; sys.path.append('/teacher.zip'); cards_lesson.__path__.append('/teacher.zip/cards_lesson')",
    );
  },

  async open({ visit, code }) {
    await readRecords();
    lastVisit = visit;
    lesson?.destroy();
    lesson = Lesson(store);
    for (const [cell, { statements, shown }] of code.entries()) {
      answer(visit, cell, () => lesson.start(cell, statements, shown));
    }
    postMessage({ opened: true, fromSnapshot });
  },

  async handle({ visit, cell, event }) {
    if (visit !== lastVisit) return;
    if (isStale()) await readRecords();
    answer(visit, cell, () => lesson.handle(cell, event));
    showChanged();
  },

  async saved({ error }) {
    store.finished(error);
    if (isStale()) await readRecords();
    showChanged();
  },
};

let queue = Promise.resolve();
let lost = false;

function serve(request) {
  queue = queue.then(async () => {
    try {
      if (!lost) await REQUESTS[request.do](request);
    } catch (error) {
      lost = true;
      postMessage({ trouble: request.do === "load" ? "no-download" : "no-python", error: String(error) });
    }
  });
}

self.onmessage = ({ data }) => serve(data);
