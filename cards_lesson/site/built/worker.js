// cards_lesson/site/static/root.js
var root = new URL("..", import.meta.url).href;

// cards_lesson/site/static/file_cache.js
var { inPackage } = (
  /** @type {any} */
  self.cardsLessonPython ?? JSON.parse(self.name)
);
var owner = inPackage ? new URL("/packages/", root).href : root;
var FileCache = class {
  constructor(name) {
    this.opening = self.caches?.open(`${name} ${owner}`).catch(() => void 0);
  }
  async get(path) {
    return (await this.opening)?.match(owner + path).catch(() => void 0);
  }
  async put(path, response) {
    await (await this.opening)?.put(owner + path, response).catch(() => {
    });
  }
  async delete(path) {
    await (await this.opening)?.delete(owner + path).catch(() => {
    });
  }
  async keepOnly(paths) {
    const kept = await (await this.opening)?.keys().catch(() => []) ?? [];
    for (const path of kept.map(({ url }) => url.slice(owner.length)))
      if (!paths.includes(path)) await this.delete(path);
  }
};

// cards_lesson/site/static/download.js
var STALL_MS = 3e4;
var downloads = new FileCache("cards-lesson");
var lastHeard = 0;
async function read(answer2, onBytes) {
  const watch = new TransformStream({
    transform(chunk, out) {
      lastHeard = Date.now();
      onBytes(chunk.length);
      out.enqueue(chunk);
    }
  });
  return new Response(
    answer2.body.pipeThrough(watch).pipeThrough(new DecompressionStream("gzip"))
  ).arrayBuffer();
}
async function fetchAndKeep(path, onBytes) {
  const address = root + path;
  const stop = new AbortController();
  lastHeard = Date.now();
  const watchdog = setInterval(() => Date.now() - lastHeard > STALL_MS && stop.abort(), 1e3);
  try {
    const answer2 = await fetch(address, { signal: stop.signal, cache: "no-cache" });
    if (!answer2.ok) throw new Error(`${address} gave ${answer2.status}`);
    const copy = answer2.clone();
    const data = await read(answer2, onBytes);
    downloads.put(path, copy);
    return data;
  } finally {
    clearInterval(watchdog);
  }
}
async function download({ path }, onBytes = (_) => {
}) {
  try {
    const kept = await downloads.get(path);
    if (kept) return await read(kept, onBytes);
  } catch {
    await downloads.delete(path);
  }
  return fetchAndKeep(path, onBytes);
}

// cards_lesson/site/static/boot.js
var SET_UP = "import gc, sys; sys.path.insert(0, '/kit.zip'); gc.set_threshold(500_000)";
async function fetchPython({ files, maxTouchPoints }, onShare = (_) => {
}) {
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
    ...["pyodide.js", "pyodide.asm.js"].map((name) => import(root + files[name].path))
  ]);
  return { wasm, stdlib, loadPyodide };
}
async function startPython({ wasm, stdlib, loadPyodide }, info, options = {}) {
  const { fetch: fetch2 } = self;
  const { instantiateStreaming } = WebAssembly;
  const isPyodides = (address) => /(asm\.wasm|stdlib\.zip)$/.test(address);
  self.fetch = async (address, ...rest) => isPyodides(address) ? new Response(`${address}`.endsWith(".zip") ? stdlib : "") : fetch2(address, ...rest);
  try {
    const python = await new Promise((resolve, reject) => {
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
    self.fetch = fetch2;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

// cards_lesson/site/static/snapshot.js
var PATH = "snapshot";
var cache = new FileCache("cards-lesson snapshot");
async function seal(build, memory) {
  return `${build} ${new Uint8Array(await crypto.subtle.digest("SHA-256", memory)).join(".")}`;
}
async function keptSnapshot(build) {
  try {
    const kept = await cache.get(PATH);
    if (!kept?.headers.get("Seal").startsWith(build)) return void 0;
    const memory = await kept.arrayBuffer();
    return kept.headers.get("Seal") === await seal(build, memory) ? memory : void 0;
  } catch {
    return void 0;
  }
}
async function keepSnapshot(build, memory) {
  await cache.put(PATH, new Response(memory, { headers: { Seal: await seal(build, memory) } }));
  await caches.delete(`cards-lesson bytecode ${root}`);
}

// cards_lesson/site/static/storage.js
var VERSION = 1;
var RECORDS = "records";
var PATIENCE_MS = 1e4;
var Database = class {
  // Whether the records may differ from those that were last read.
  isStale = false;
  emptied = false;
  constructor(name) {
    this.name = name;
    this.otherTabs = new BroadcastChannel(name);
    this.otherTabs.onmessage = ({ data }) => {
      this.isStale = true;
      this.emptied ||= data === "emptied";
    };
  }
  // Whether a tab has had to make the database since this was last asked, as after the browser was cleared.
  wasEmptied() {
    const was = this.emptied;
    this.emptied = false;
    return was;
  }
  // In a course system each student has a database of their own.
  keepApart(student) {
    this.name += student;
  }
  open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name, VERSION);
      const timer = setTimeout(() => {
        request.onsuccess = () => request.result.close();
        reject(new DOMException("No answer", "TimeoutError"));
      }, PATIENCE_MS);
      request.onupgradeneeded = () => {
        request.result.createObjectStore(RECORDS);
        this.emptied = true;
        this.otherTabs.postMessage("emptied");
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        clearTimeout(timer);
        resolve(request.result);
      };
    });
  }
  // A request's success promises nothing: only the transaction's completion does.
  async transact(mode, work2) {
    const database = await this.open();
    try {
      return await new Promise((resolve, reject) => {
        const transaction = database.transaction(RECORDS, mode, { durability: "strict" });
        const request = work2(transaction.objectStore(RECORDS));
        transaction.oncomplete = () => resolve(request?.result);
        transaction.onabort = () => reject(transaction.error ?? new DOMException("Aborted", "AbortError"));
      });
    } finally {
      database.close();
    }
  }
  // Every row as a line of UTF-8, which Python takes far faster than text. A row that is no line gives an empty one.
  async readAll() {
    this.isStale = false;
    const rows = await this.transact("readonly", (records) => records.getAll());
    const isLine = (row) => typeof row === "string" && row && row.indexOf("\n") === row.length - 1;
    return new TextEncoder().encode(rows.map((row) => isLine(row) ? row : "\n").join(""));
  }
  async write({ add, erase, only }) {
    try {
      await this.transact("readwrite", (records) => {
        if (!add) {
          const starts = only ? only.map((id) => [erase, id]) : [[erase]];
          for (const start of starts) records.delete(IDBKeyRange.bound(start, [...start, []]));
          return;
        }
        for (const [student, id, line] of add) records.put(line, [student, id, Date.now()]);
      });
    } catch (error) {
      if (!add) this.isStale = true;
      throw error;
    }
    this.otherTabs.postMessage("changed");
  }
};

// cards_lesson/site/static/worker.js
var work = new Database(`cards-lesson:${new URL(root).pathname}`);
var desk = new Database(`cards-lesson-desk:${new URL(root).pathname}`);
var loading;
var pyodide;
var fromSnapshot = false;
var Lesson;
var lesson;
var waiting = [];
var store;
var deskStore;
var lastVisit;
var newestVisit;
var readAhead;
var inCourseSystem;
var NoDownload = class extends Error {
};
function noDownload(error) {
  throw new NoDownload(String(error));
}
function load(site2) {
  const snapshot = keptSnapshot(site2.build);
  const fetched = fetchPython(site2, (arrived) => postMessage({ arrived })).catch(noDownload);
  const started = fetched.then(async (parts) => {
    const kit = download(site2.files["kit.bin"]);
    kit.catch(() => {
    });
    const _loadSnapshot = await snapshot;
    pyodide = _loadSnapshot && await startPython(parts, site2.pyodide, { _loadSnapshot }).catch(() => null);
    fromSnapshot = Boolean(pyodide);
    pyodide ??= await startPython(parts, site2.pyodide);
    pyodide.FS.writeFile("/kit.zip", new Uint8Array(await kit.catch(noDownload)));
  });
  started.catch(() => {
  });
  return { fetched, started };
}
function answer(visit, cell, getViews) {
  try {
    const views = getViews();
    if (views) postMessage({ visit, cell, views });
  } catch (error) {
    if (error.name !== "PythonError") throw error;
    postMessage({ visit, cell, error: error.message });
  }
}
function runNextCell() {
  for (const [cell, { statements, shown }] of waiting.splice(0, 1))
    answer(lastVisit, cell, () => lesson.start(cell, statements, shown));
}
function showChanged() {
  for (const cell of JSON.parse(lesson.changed())) answer(lastVisit, cell, () => lesson.views(cell));
}
async function readRecords() {
  const early = await readAhead;
  readAhead = void 0;
  const reading = early && !work.isStale ? Promise.resolve(early) : work.readAll();
  return reading.then(
    (lines) => {
      if (work.wasEmptied()) store.save_again();
      store.loaded(pyodide.toPy(lines));
    },
    (error) => store.not_loaded(error.name)
  );
}
async function readDesk() {
  if (!deskStore || deskStore.opened && !desk.isStale) return;
  await desk.readAll().then(
    (lines) => deskStore.loaded(pyodide.toPy(lines)),
    (error) => deskStore.not_loaded(error.name)
  );
}
function saveTo(database, request) {
  const written = (error) => serve({ do: request, error });
  return (job) => {
    database.write(JSON.parse(job)).then(
      () => written(""),
      (error) => written(error.name)
    );
  };
}
function sendReport() {
  if (!inCourseSystem || !lesson || waiting.length) return;
  const report = store.next_report();
  if (report) postMessage({ report: JSON.parse(report) });
  showChanged();
}
var REQUESTS = {
  load(site2) {
    loading = load(site2);
    if (!site2.framed) readAhead = work.readAll().catch(() => void 0);
  },
  async start({ launch }) {
    inCourseSystem = Boolean(launch);
    if (inCourseSystem) work.keepApart(launch.student);
    await loading.fetched;
    postMessage({ downloaded: true });
    await loading.started;
    loading = void 0;
    Lesson = pyodide.pyimport("cards_lesson.hosts.pyodide").RunningNotebook;
    const save = saveTo(work, "saved");
    store = inCourseSystem ? pyodide.pyimport("cards_lesson.course.assignments.course_store").CourseStore(save, JSON.stringify(launch)) : pyodide.pyimport("cards_lesson.records.browser_store").BrowserStore(save);
  },
  reported({ outcome }) {
    store.reported(outcome);
  },
  retry() {
    store?.retry();
  },
  // A second worker does this alone, and is then ended.
  async makeSnapshot(site2) {
    const options = { _makeSnapshot: true, env: { KEEP_EVENT_LOOP: "1" } };
    const python = await startPython(await fetchPython(site2), site2.pyodide, options);
    python.FS.writeFile("/kit.zip", new Uint8Array(await download(site2.files["kit.bin"])));
    python.runPython("from cards_lesson.course.preload import preload; preload()");
    await keepSnapshot(site2.build, python.makeMemorySnapshot());
    postMessage({ kept: true });
  },
  addTeacher({ zip }) {
    pyodide.FS.writeFile("/teacher.zip", new Uint8Array(zip));
    pyodide.runPython(
      "import cards_lesson, sys; sys.path.append('/teacher.zip'); cards_lesson.__path__.append('/teacher.zip/cards_lesson')"
    );
    deskStore = pyodide.pyimport("cards_lesson.records.browser_store").BrowserStore(saveTo(desk, "deskSaved"));
  },
  async open({ visit, code, bookmark }) {
    if (visit !== newestVisit) return;
    await readRecords();
    await readDesk();
    lastVisit = visit;
    lesson?.destroy();
    lesson = Lesson(store, bookmark, deskStore);
    waiting = [...code.entries()];
    REQUESTS.runCell({ visit });
  },
  // One cell at a time, so that a tap on the first hand does not wait for the rest of the lesson.
  runCell({ visit }) {
    if (visit !== lastVisit) return;
    runNextCell();
    if (waiting.length) setTimeout(serve, 0, { do: "runCell", visit });
    else postMessage({ opened: true, fromSnapshot });
  },
  async handle({ visit, cell, event }) {
    if (visit !== lastVisit) return;
    while (cell === 0 && waiting.length) runNextCell();
    if (work.isStale) await readRecords();
    if (desk.isStale) await readDesk();
    answer(visit, cell, () => lesson.handle(cell, event));
    showChanged();
  },
  async saved({ error }) {
    if (work.wasEmptied()) store.save_again();
    store.finished(error);
    if (work.isStale) await readRecords();
    showChanged();
  },
  async deskSaved({ error }) {
    deskStore.finished(error);
    if (desk.isStale) await readDesk();
    showChanged();
  }
};
var queue = Promise.resolve();
var lost = false;
function serve(request) {
  queue = queue.then(async () => {
    try {
      if (lost) return;
      await REQUESTS[request.do](request);
      sendReport();
    } catch (error) {
      lost = true;
      postMessage({
        trouble: error instanceof NoDownload ? "no-download" : "no-python",
        error: String(error)
      });
    }
  });
}
self.onmessage = ({ data }) => {
  if (data.do === "open") newestVisit = data.visit;
  serve(data);
};
var site = JSON.parse(self.name);
serve({ ...site, do: site.job });
