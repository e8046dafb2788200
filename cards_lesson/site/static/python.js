// The page's side of the worker. One Python serves every lesson that this tab opens.

import { download } from "./download.js";
import { addressOf, courseSystem, settings } from "./settings.js";
import { showProgress, showReady, showStarting, showTrouble } from "./status.js";

const PACKED = ["wasm.bin", "stdlib.bin", "kit.bin"];

const worker = new Worker(addressOf("worker.js"), { type: "module" });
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
  worker.postMessage(
    {
      do: "start",
      wasm,
      stdlib,
      kit,
      info: settings.pyodide,
      build: settings.build,
      launch: courseSystem?.launch,
    },
    [wasm, stdlib, kit],
  );
  showStarting();
}

worker.postMessage({
  do: "load",
  scripts: ["pyodide.js", "pyodide.asm.js"].map(addressOf),
  maxTouchPoints: navigator.maxTouchPoints,
});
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
      resolve(true);
    } else if (data.visit === visit) {
      listener(data);
    }
  };
});

// A worker whose script did not arrive gives a bare event, with no message.
worker.onerror = (event) => showTrouble(event.message ? "no-python" : "no-download", event.message);
