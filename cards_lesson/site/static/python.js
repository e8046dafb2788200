// The page's side of the worker. One Python serves every lesson that this tab opens.

import { download } from "./download.js";
import { reportsFrom } from "./reports.js";
import { courseSystem, settings } from "./settings.js";
import { showProgress, showReady, showStarting, showTrouble } from "./status.js";

const SNAPSHOT_AFTER_MS = 8000;

// template/check.js set it going before any script had arrived.
const { worker, newWorker } = /** @type {any} */ (window).cardsLessonPython;
worker.postMessage({ do: "start", launch: courseSystem?.launch });
const deliver = reportsFrom(worker);
let visit = 0;
let listener;

// The student's first taps come first.
function keepSnapshot(fromSnapshot) {
  const say = (state) => Object.assign(document.body.dataset, { snapshot: state });
  if (fromSnapshot || !window.caches) return say(fromSnapshot ? "used" : "none");
  setTimeout(() => {
    const maker = newWorker("makeSnapshot");
    maker.onmessage = maker.onerror = ({ data }) => {
      maker.terminate();
      say(data?.kept ? "kept" : "none");
    };
  }, SNAPSHOT_AFTER_MS);
}

const onFirst = {};
const pythonDownloaded = new Promise((resolve) => Object.assign(onFirst, { download: resolve }));
export const pythonReady = new Promise((resolve) => Object.assign(onFirst, { lesson: resolve }));
pythonDownloaded.then(showStarting);
pythonReady.then(showReady);
pythonReady.then(({ fromSnapshot }) => keepSnapshot(fromSnapshot));

worker.onmessage = ({ data }) => {
  if (data.trouble) {
    showTrouble(data.trouble, data.error);
  } else if (data.arrived) {
    showProgress(data.arrived);
  } else if (data.downloaded) {
    onFirst.download();
  } else if (data.report) {
    deliver(data.report);
  } else if (data.opened) {
    onFirst.lesson(data);
  } else if (data.visit === visit) {
    listener(data);
  }
};

let teacherAdded;

// A student never waits for the teacher's code. A download that fails is tried again at the next visit.
function addTeacher() {
  teacherAdded ??= download(settings.files["teacher.bin"]).then(
    (zip) => worker.postMessage({ do: "addTeacher", zip }, [zip]),
    (error) => {
      teacherAdded = undefined;
      showTrouble("no-download", error);
      throw error;
    },
  );
  return teacherAdded;
}

// `onCell` gets { cell, views } or { cell, error }, for this lesson only.
export function openLesson({ code, forTeacher }, bookmark, onCell) {
  visit += 1;
  listener = onCell;
  const request = { do: "open", visit, code, bookmark };
  Promise.resolve(forTeacher && addTeacher()).then(
    () => request.visit === visit && worker.postMessage(request),
    () => {},
  );
}

export function sendEvent(cell, event) {
  worker.postMessage({ do: "handle", visit, cell, event: JSON.stringify(event) });
}
