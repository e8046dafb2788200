// A course system for the tests: scorm-again checks every call, and the rest has Moodle's habits. A commit sends
// only what changed, counts it as sent beforehand, and answers "true" whatever happens. `held` is the server's.

const STORED = ["suspend_data", "core.lesson_status", "core.score.raw", "core.score.min", "core.score.max"];
const at = (cmi, name) => name.split(".").reduce((part, key) => part[key], cmi);

window.begin = ({ student, held, how, credit, folder }) => {
  const api = new Scorm12API({ logLevel: 5 });
  const core = { student_id: student, student_name: "Muñoz, Ana", credit };
  if (held["core.lesson_status"]) core.lesson_status = held["core.lesson_status"];
  core.score = { raw: String(held["core.score.raw"] ?? "") };
  api.loadFromJSON({ cmi: { core, suspend_data: held.suspend_data ?? "" } });
  Object.assign(window, { API: api, held, errors: [], down: false, atFinish: null });
  const sent = { ...held };

  function send() {
    const { cmi } = api.renderCMIToJSONObject();
    for (const name of STORED) {
      const text = at(cmi, name);
      const value = name.includes("score") && text !== "" ? Number(text) : text;
      if (value === "" || value === sent[name]) continue;
      sent[name] = value;
      if (!window.down && credit === "credit") held[name] = value;
    }
    return "true";
  }

  const [set, finish] = [api.LMSSetValue.bind(api), api.LMSFinish.bind(api)];
  api.LMSSetValue = (name, value) => {
    const tooExact = name.includes("score") && !/^\d{0,3}(\.\d{1,2})?$/.test(value);
    const answer = tooExact ? "false" : set(name, value);
    if (answer !== "true") window.errors.push([name, value]);
    return answer;
  };
  api.LMSCommit = send;
  // Some players take the grade only now.
  api.LMSFinish = (nothing) => {
    send();
    window.atFinish = held["core.score.raw"];
    return finish(nothing);
  };
  const launchPage = `${folder}/launch.html`;
  if (how === "pop-up") open(launchPage, "", "popup,width=900,height=700");
  else document.body.innerHTML = `<iframe src="${launchPage}" style="width:100%;height:98vh;border:0">`;
};
