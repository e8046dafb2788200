// Talks to the course system for as long as the package is open, whatever the site in its frame does.
// The formats are those that Moodle's run-time accepts.
{
  const given = JSON.parse(document.getElementById("package").textContent);

  function above(start) {
    const found = [];
    for (let each = start; each && !found.includes(each); each = each.parent) found.push(each);
    return found;
  }

  // Another site's window throws at a look.
  function peek(read) {
    try {
      return read();
    } catch {
      return undefined;
    }
  }

  function findApi() {
    const own = above(window);
    const windows = [...own, ...own.flatMap((each) => above(peek(() => each.opener)))];
    return windows.map((each) => peek(() => each.API)).find((api) => api?.LMSInitialize);
  }

  const agrees = (answer) => String(answer) === "true";

  function timespan(seconds) {
    const parts = [Math.min(seconds / 3600, 9999), (seconds / 60) % 60, seconds % 60];
    return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
  }

  function connect(api) {
    if (!agrees(api.LMSInitialize(""))) return undefined;
    const get = (name) => String(api.LMSGetValue(`cmi.${name}`) ?? "");
    const set = (name, value) => agrees(api.LMSSetValue(`cmi.${name}`, value));
    const opened = performance.now();
    const setTime = () => set("core.session_time", timespan((performance.now() - opened) / 1000));
    const id = [...new TextEncoder().encode(get("core.student_id"))];
    let best = Number(get("core.score.raw")) || 0;
    let done = ["completed", "passed"].includes(get("core.lesson_status"));
    let failures = 0;
    // Moodle takes a package that says nothing for one that was completed.
    if (!done) set("core.lesson_status", "incomplete");
    set("core.exit", "suspend");
    addEventListener("pagehide", () => {
      setTime();
      api.LMSFinish("");
    });
    // With no id, nothing would keep two students apart.
    if (!id.length) return undefined;

    function report({ mark, complete, kept }) {
      const accepted = [set("suspend_data", kept), setTime()];
      if (mark !== null) {
        best = Math.max(best, mark);
        // Moodle sends a value again only if its text has changed, even after a commit that failed.
        const raw = best.toFixed(failures % 3);
        accepted.push(set("core.score.min", "0"), set("core.score.max", "100"), set("core.score.raw", raw));
      }
      done ||= complete;
      if (done) accepted.push(set("core.lesson_status", "completed"));
      const confirmed = agrees(api.LMSCommit("")) && accepted.every(Boolean);
      failures += Number(!confirmed);
      return confirmed;
    }

    const student = `s${id.map((byte) => byte.toString(16).padStart(2, "0")).join("")}-${given.id}`;
    const launch = {
      student,
      name: get("core.student_name"),
      kept: get("suspend_data"),
      mark: best,
      code: given.code,
    };
    return { launch, report: (what) => Boolean(peek(() => report(what))) };
  }

  const api = findApi();
  const courseSystem = api && peek(() => connect(api));
  Object.assign(window, { cardsLessonPackage: { courseSystem } });
  document.getElementById("alone").hidden = Boolean(courseSystem);
  document.querySelector("iframe").src = given.page;
}
