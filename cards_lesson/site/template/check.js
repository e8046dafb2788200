// Starts the page if this browser can run it. An old one must get as far as saying so: use no recent syntax.
{
  const say = (trouble) => {
    if (document.body.dataset.python === "failed") return;
    document.getElementById(`cl-${trouble}`).hidden = false;
    document.body.dataset.python = "failed";
  };
  const styles = [
    "selector(&)",
    "selector(:has(a))",
    "(container-type: inline-size)",
    "(color: color-mix(in srgb, red, blue))",
  ];
  const able =
    ["WebAssembly", "Worker", "DecompressionStream", "CSS"].every((name) => window[name]) &&
    styles.every((style) => CSS.supports(style));

  // A SCORM package shows the site in a frame of its launch page, which talks to the course system.
  const findLaunchPage = () => {
    try {
      return parent === window ? undefined : /** @type {any} */ (parent).cardsLessonPackage;
    } catch (_anotherSite) {
      return undefined;
    }
  };

  document.body.classList.add("cl-ready");
  document.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("[data-retry]")) location.reload();
  });

  if (!JSON.parse(document.getElementById("cl-site-settings").textContent).code.length) {
    // A page of prose and stills has nothing to run.
    document.body.dataset.python = "unneeded";
  } else if (location.protocol === "file:") {
    say("no-host");
  } else if (!able) {
    say("old-browser");
  } else {
    document.body.dataset.python = "loading";
    document.getElementById("cl-site-loading").hidden = false;
    const { dataset } = document.currentScript;
    const { files, build, pyodide } = JSON.parse(document.getElementById("cl-site-settings").textContent);
    const { maxTouchPoints } = navigator;
    const address = new URL(dataset.worker, location.href);
    const framed = parent !== window;
    const inPackage = Boolean(findLaunchPage());
    const { courseSystem } = findLaunchPage() || {};
    // The job goes in the worker's name, since a message would wait until the page was drawn.
    const newWorker = (job) => {
      const name = JSON.stringify({ job, files, build, pyodide, maxTouchPoints, framed, inPackage });
      return new Worker(address, { type: "module", name });
    };
    const worker = newWorker("load");
    // A worker whose script did not arrive gives a bare event, with no message.
    worker.onerror = (event) => say(event.message ? "no-python" : "no-download");
    Object.assign(window, { cardsLessonPython: { worker, newWorker, inPackage, courseSystem } });
    const start = document.createElement("script");
    start.type = "module";
    start.src = dataset.start;
    start.onerror = () => say("no-download");
    document.body.appendChild(start);
  }
}
