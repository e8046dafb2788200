// Python, away from the page so that scrolling never waits for it. Requests are served one at a time, in
// order, and any may await something.

import { fetchPython, startPython } from "./boot.js";
import { download } from "./download.js";
import { root } from "./root.js";
import { keepSnapshot, keptSnapshot } from "./snapshot.js";
import { Database } from "./storage.js";

// They are named after the site's address and not the build's, so a new build finds them and a neighbouring
// site does not.
const work = new Database(`cards-lesson:${new URL(root).pathname}`);
const desk = new Database(`cards-lesson-desk:${new URL(root).pathname}`);

let loading;
let pyodide;
let fromSnapshot = false;
let Lesson;
let lesson;
// Its cells that have not run yet.
let waiting = [];
let store;
// Only a teacher's page has one.
let deskStore;
let lastVisit;
let newestVisit;
let readAhead;
let inCourseSystem;

class NoDownload extends Error {}

/** @returns {never} */
function noDownload(error) {
  throw new NoDownload(String(error));
}

// The kit is fetched last, since it can arrive while Python starts.
function load(site) {
  const snapshot = keptSnapshot(site.build);
  const fetched = fetchPython(site, (arrived) => postMessage({ arrived })).catch(noDownload);
  const started = fetched.then(async (parts) => {
    const kit = download(site.files["kit.bin"]);
    kit.catch(() => {});
    const _loadSnapshot = await snapshot;
    pyodide = _loadSnapshot && (await startPython(parts, site.pyodide, { _loadSnapshot }).catch(() => null));
    fromSnapshot = Boolean(pyodide);
    pyodide ??= await startPython(parts, site.pyodide);
    pyodide.FS.writeFile("/kit.zip", new Uint8Array(await kit.catch(noDownload)));
  });
  // The page hears of a failure once it listens, which it says with "start".
  started.catch(() => {});
  return { fetched, started };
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

function runNextCell() {
  for (const [cell, { statements, shown }] of waiting.splice(0, 1))
    answer(lastVisit, cell, () => lesson.start(cell, statements, shown));
}

function showChanged() {
  for (const cell of JSON.parse(lesson.changed())) answer(lastVisit, cell, () => lesson.views(cell));
}

async function readRecords() {
  const early = await readAhead;
  readAhead = undefined;
  const reading = early && !work.isStale ? Promise.resolve(early) : work.readAll();
  return reading.then(
    (lines) => {
      if (work.wasEmptied()) store.save_again();
      store.loaded(pyodide.toPy(lines));
    },
    (error) => store.not_loaded(error.name),
  );
}

// Clearing the site's data is a way to erase the desk, so what it held is never saved again unasked.
async function readDesk() {
  if (!deskStore || (deskStore.opened && !desk.isStale)) return;
  await desk.readAll().then(
    (lines) => deskStore.loaded(pyodide.toPy(lines)),
    (error) => deskStore.not_loaded(error.name),
  );
}

// The lesson goes on meanwhile. The outcome takes its turn among the page's requests, as `request`.
function saveTo(database, request) {
  const written = (error) => serve({ do: request, error });
  return (job) => {
    database.write(JSON.parse(job)).then(
      () => written(""),
      (error) => written(error.name),
    );
  };
}

// The page passes a report to the course system, and answers with "reported". The lesson's cells come first.
function sendReport() {
  if (!inCourseSystem || !lesson || waiting.length) return;
  const report = store.next_report();
  if (report) postMessage({ report: JSON.parse(report) });
  showChanged();
}

const REQUESTS = {
  load(site) {
    loading = load(site);
    // The browser finds the records while Python starts. If that fails, the first lesson tries again.
    // In a frame they may be a course system's, whose student is not known yet.
    if (!site.framed) readAhead = work.readAll().catch(() => undefined);
  },

  async start({ launch }) {
    inCourseSystem = Boolean(launch);
    if (inCourseSystem) work.keepApart(launch.student);
    await loading.fetched;
    postMessage({ downloaded: true });
    await loading.started;
    loading = undefined;
    Lesson = pyodide.pyimport("cards_lesson.hosts.pyodide").RunningNotebook;
    const save = saveTo(work, "saved");
    store = inCourseSystem
      ? pyodide
          .pyimport("cards_lesson.course.assignments.course_store")
          .CourseStore(save, JSON.stringify(launch))
      : pyodide.pyimport("cards_lesson.records.browser_store").BrowserStore(save);
  },

  reported({ outcome }) {
    store.reported(outcome);
  },

  retry() {
    store?.retry();
  },

  // A second worker does this alone, and is then ended.
  async makeSnapshot(site) {
    const options = { _makeSnapshot: true, env: { KEEP_EVENT_LOOP: "1" } };
    const python = await startPython(await fetchPython(site), site.pyodide, options);
    python.FS.writeFile("/kit.zip", new Uint8Array(await download(site.files["kit.bin"])));
    python.runPython("from cards_lesson.course.preload import preload; preload()");
    await keepSnapshot(site.build, python.makeMemorySnapshot());
    postMessage({ kept: true });
  },

  addTeacher({ zip }) {
    pyodide.FS.writeFile("/teacher.zip", new Uint8Array(zip));
    pyodide.runPython(
      "import cards_lesson, sys; sys.path.append('/teacher.zip'); cards_lesson.__path__.append('/teacher.zip/cards_lesson')",
    );
    deskStore = pyodide
      .pyimport("cards_lesson.records.browser_store")
      .BrowserStore(saveTo(desk, "deskSaved"));
  },

  async open({ visit, code, bookmark }) {
    // The student has gone on to another lesson while Python started.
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
    // The bar at the top sums up the whole lesson.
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
  },
};

let queue = Promise.resolve();
let lost = false;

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
        error: String(error),
      });
    }
  });
}

self.onmessage = ({ data }) => {
  if (data.do === "open") newestVisit = data.visit;
  serve(data);
};
const site = JSON.parse(self.name);
serve({ ...site, do: site.job });
