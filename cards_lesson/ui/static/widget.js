// The widget: it draws the views that Python sends, and sends back what the student did.

import { drawBlocks, findBlock } from "./blocks.js";
import { copyText } from "./clipboard.js";
import { h, patch } from "./dom.js";
import { forgetSavedDrafts, hasDrafts, keepDraft, takeDrafts } from "./drafts.js";
import { typeFrom } from "./entry.js";
import { saveFile, takeFiles } from "./files.js";
import { holdFocus, moveWithArrows, questionOf } from "./keyboard.js";
import { openLinksInLab } from "./lab.js";
import { language, onLanguage, setLanguage } from "./language.js";
import { offerMeanings } from "./meanings.js";
import { outbox } from "./outbox.js";
import { printSheet } from "./printing.js";
import { projector } from "./projector.js";
import { readOn, showQuestion, showRemark } from "./scrolling.js";
import { allowOnlineVoice, onVoices, readAloud, speak } from "./speech.js";
import { addSprite, plain } from "./text.js";

// These may get the very same words twice running, and a screen reader must say them each time.
const TRIES = new Set(["answer", "card", "check", "discard", "hint", "meld", "pile", "say"]);

function render({ model, el }) {
  addSprite();
  offerMeanings();
  const root = el.appendChild(document.createElement("div"));
  root.className = "cl-widget";
  const address = model.address ?? ((notebook) => `${notebook}.ipynb`);
  let view;
  let picked = [];
  let hand;
  let order = 0;
  let timer;
  let reading = false;
  let copied;
  const offered = new Set();
  let draft;
  let trying = false;
  let tries = 0;

  const shown = (type) => findBlock(view.root, (block) => block.type === type);
  const events = outbox(root, post, () => model.isReady?.() ?? true);
  const send = (action, value = "", pile = "", control = undefined) =>
    events.add({ do: action, value, pile }, control);
  const tellAddress = () => shown("Address") && send("address", location.href);
  const projection = projector(root, () => shown("Scenes")?.scenes.length ?? 0, draw);

  function post(event) {
    clearTimeout(draft);
    trying = TRIES.has(event.do);
    const boxes = [...root.querySelectorAll("input[name], textarea")].map((box) => [box.name, box.value]);
    const typed = event.do === "drafts" ? takeDrafts() : Object.fromEntries(boxes);
    model.send({ ...event, rev: view.rev, picked, typed, lang: language() });
  }

  function draw() {
    const lang = language();
    const revision = view?.rev;
    view = JSON.parse(model.get("views"))[lang];
    if (trying && view.rev !== revision) tries += 1;
    const selectable = findBlock(view.root, (block) => block.tap === "select");
    if (selectable?.key !== hand) picked = [];
    hand = selectable?.key;
    const restoreFocus = holdFocus(root);
    // Even setting the same language would restyle every shape of every card.
    if (root.lang !== lang) root.lang = lang;
    root.translate = lang !== "es";
    root.dataset.rev = view.rev;
    const blocks = drawBlocks([view.root], {
      lang,
      picked,
      order,
      reading,
      copied,
      tries,
      address,
      scene: projection.scene(),
      words: view.words,
    });
    patch(root, [...blocks, h("div", { key: "end", class: "cl-end", tabindex: -1 })]);
    restoreFocus();
    openLinksInLab(root, model.widget_manager);
  }

  function wind() {
    clearTimeout(timer);
    const wait = shown("Timer");
    if (wait) timer = setTimeout(() => events.busy() || send("tick"), wait.delay);
  }

  function answered() {
    const [asked, revision] = [questionOf(root), view.rev];
    const busy = findBlock(view.root, (block) => block.type === "Timer" || block.draft);
    draw();
    forgetSavedDrafts(root);
    events.answered(view.rev !== revision);
    if (view.rev !== revision || !timer) wind();
    const offer = shown("Download") ?? shown("Copy");
    if (offer && !offered.has(offer.key)) {
      offered.add(offer.key);
      doHere(offer.type === "Copy" ? { copy: plain(offer.content) } : { download: offer.key });
    }
    if (!root.contains(document.activeElement)) return;
    if (asked !== questionOf(root)) {
      showQuestion(root);
      const heard = findBlock(view.root, (block) => block.type === "Speech" && !block.short);
      if (heard && !reading) speak(heard.text);
    } else if (!busy && view.rev !== revision) {
      showRemark(root);
    }
  }

  // Whatever needs no answer from Python. Gives whether the button was one of those.
  function doHere({ select, lang, speech, slow, copy, download, do: action, value }) {
    if (select) {
      const place = Number(select);
      picked = picked.includes(place) ? picked.filter((other) => other !== place) : [...picked, place];
    } else if (lang) setLanguage(lang);
    else if (speech) speak(speech, Boolean(slow));
    else if (download)
      saveFile(findBlock(view.root, (block) => block.type === "Download" && block.key === download));
    else if (action === "aloud") readAloud(shown("ReadAloud").text, language());
    else if (action === "print") printSheet();
    else if (projection.handles(action)) projection.press(action, value);
    else if (action === "sort") order = Number(value);
    else if (action === "reading") reading = !reading;
    else if (action === "online-voice") allowOnlineVoice();
    else if (copy) {
      copyText(copy).then((done) => {
        copied = done && copy;
        draw();
      });
    } else return false;
    draw();
    return true;
  }

  root.addEventListener("click", (event) => {
    const button = event.target.closest("button");
    if (!button || button.getAttribute("aria-disabled")) return;
    if (typeFrom(button)) return;
    // Safari does not focus a button that is clicked.
    button.focus({ preventScroll: true });
    // The second half of a double click would land on whatever the first half brought up.
    if (doHere(button.dataset) || (event.detail > 1 && !("repeats" in button.dataset))) return;
    const { do: action, value, pile } = button.dataset;
    if (action === "read-on") readOn(root);
    else if (action) send(action, value, pile, button);
  });

  takeFiles(root, (piece) => model.send(piece), send);

  root.addEventListener("input", ({ target }) => {
    if (!target.dataset.draft) return;
    keepDraft(target);
    clearTimeout(draft);
    draft = setTimeout(send, 1500, "draft");
  });

  root.addEventListener("keydown", (event) => {
    // JupyterLab would take a letter or an arrow as a command to the notebook.
    if (!event.ctrlKey && !event.metaKey) event.stopPropagation();
    if (event.key === "Enter" && event.repeat) event.preventDefault();
    else if (event.key === "Enter" && event.target.dataset.enter && !event.isComposing)
      send(event.target.dataset.enter, "", "", event.target);
    else moveWithArrows(event);
  });

  draw();
  wind();
  model.on("change:views", answered);
  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  if (shown("Address")) send("address", location.href, reloaded ? "reload" : "");
  if (shown("Drafts") && hasDrafts()) send("drafts");
  addEventListener("hashchange", tellAddress);
  const stopFollowing = onLanguage(draw);
  const stopListening = onVoices(draw);
  const sight = new IntersectionObserver((entries) => {
    if (entries.some((entry) => entry.isIntersecting) && root.querySelector(".cl-unseen")) send("seen");
  });
  sight.observe(root);
  return () => {
    model.off("change:views", answered);
    removeEventListener("hashchange", tellAddress);
    clearTimeout(timer);
    clearTimeout(draft);
    projection.stop();
    stopFollowing();
    stopListening();
    sight.disconnect();
  };
}

export default { render };
