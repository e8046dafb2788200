// The page's side of the worker. One Python serves every lesson that this tab opens.

import { download } from "./download.js";
import { addressOf, courseSystem, settings } from "./settings.js";
import { showProgress, showReady, showStarting, showTrouble } from "./status.js";

const PACKED = ["wasm.bin", "stdlib.bin", "kit.bin"];
const SNAPSHOT_AFTER_MS = 8000;

function newWorker(build) {
  const made = new Worker(addressOf("worker.js"), { type: "module" });
  const scripts = ["pyodide.js", "pyodide.asm.js"].map(addressOf);
  made.postMessage({ do: "load", scripts, maxTouchPoints: navigator.maxTouchPoints, build });
  return made;
}

const worker = newWorker(settings.build);
// What Python was started from, until a snapshot has been made of it or has proved needless.
let files;
let visit = 0;
let listener;

async function downloadAll() {
  const total = PACKED.reduce((sum, file) => sum + settings.files[file].bytes, 0);
  let arrived = 0;
  const count = (bytes) => {
    arrived += bytes;
    showProgress(arrived / total);
  };
  const [wasm, stdlib, kit] = await Promise.all(PACKED.map((file) => download(file, count)));
  files = { wasm, stdlib, kit, info: settings.pyodide, build: settings.build };
  worker.postMessage({ do: "start", ...files, launch: courseSystem?.launch });
  showStarting();
}

// The student's first taps come first.
function keepSnapshot(needed) {
  const given = files;
  files = undefined;
  const say = (state) => Object.assign(document.body.dataset, { snapshot: state });
  if (!given || !needed) return given && say("used");
  if (!window.caches) return say("none");
  setTimeout(() => {
    const maker = newWorker();
    maker.onmessage = maker.onerror = (/** @type {any} */ { data }) => {
      maker.terminate();
      say(data?.kept ? "kept" : "none");
    };
    maker.postMessage({ do: "makeSnapshot", ...given }, [given.wasm, given.stdlib, given.kit]);
  }, SNAPSHOT_AFTER_MS);
}

const downloaded = downloadAll();
downloaded.catch((error) => showTrouble("no-download", error));

let teacherAdded;

// A student never waits for the teacher's code. A download that fails is tried again at the next visit.
function addTeacher() {
  teacherAdded ??= Promise.all([download("teacher.bin"), downloaded]).then(
    ([zip]) => worker.postMessage({ do: "addTeacher", zip }, [zip]),
    (error) => {
      teacherAdded = undefined;
      showTrouble("no-download", error);
      throw error;
    },
  );
  return teacherAdded;
}

// `onCell` gets { cell, views } or { cell, error }, for this lesson only.
export function openLesson({ code, forTeacher }, onCell) {
  visit += 1;
  listener = onCell;
  const request = { do: "open", visit, code };
  (forTeacher ? addTeacher() : downloaded).then(
    () => request.visit === visit && worker.postMessage(request),
    () => {},
  );
}

export function sendEvent(cell, event) {
  worker.postMessage({ do: "handle", visit, cell, event: JSON.stringify(event) });
}

export const pythonReady = new Promise((resolve) => {
  worker.onmessage = ({ data }) => {
    if (data.trouble) {
      showTrouble(data.trouble, data.error);
    } else if (data.report) {
      worker.postMessage({ do: "saved", error: courseSystem.report(data.report) ? "" : "CourseSystemError" });
    } else if (data.opened) {
      showReady();
      keepSnapshot(!data.fromSnapshot);
      resolve(true);
    } else if (data.visit === visit) {
      listener(data);
    }
  };
});

// A worker whose script did not arrive gives a bare event, with no message.
worker.onerror = (event) => showTrouble(event.message ? "no-python" : "no-download", event.message);
