// Shows a lesson one step at a time. The page keeps all of its cells, and those of other steps are put away,
// so that it is still whole in print. JupyterLab has no #cl-cells, and no steps.
import { h, local, patch } from "./dom.js";
import { remembered } from "./remembered.js";
import { showRestOf, uncover } from "./scrolling.js";
import { hush } from "./sound.js";
import { iconButton } from "./speech.js";

const whole = remembered("whole");

const isProse = (cell) => cell.matches(".jp-MarkdownCell, div:not([data-cell], [data-fixed], .jp-Cell)");
const isActivity = (cell) =>
  cell.matches("[data-cell]") || cell.querySelector(".cl-widget > :is(.cl-panel, .cl-arena)");
// More than a title and its goal, or a heading.
const hasText = (cell) => !cell.querySelector(".cl-lab-only, h1") && cell.querySelector("p, li");

// A step is some text with its picture, or one activity. The last is the result, with the cells that close a
// lesson: handing in, and the link onward.
function stepsOf(cells) {
  const body = [...cells];
  const closing = body.at(-1)?.querySelector(".cl-onward") ? body.splice(-1) : [];
  if (body.at(-1)?.querySelector('[data-do="copy"]')) body.at(-1).dataset.closing = "";
  if (body.at(-1)?.matches("[data-closing]")) closing.unshift(body.pop());
  const steps = [];
  for (const cell of body) {
    const open = steps.at(-1);
    const apart = isActivity(cell) || cell.querySelector("h2");
    if (open && isProse(open.at(-1)) && !(apart && open.some(hasText))) open.push(cell);
    else steps.push([cell]);
  }
  return [...steps, closing];
}

function nameOf(step, lang) {
  const found = [
    `.cl-passage[lang="${lang}"] :is(h1, h2)`,
    "h1, h2:not(.cl-title)",
    ".cl-head .cl-label, .cl-title",
  ]
    .flatMap((selector) => step.map((cell) => cell.querySelector(selector)))
    .find(Boolean);
  return found?.firstChild
    ? [...found.childNodes]
        .filter((part) => part.className !== "cl-english")
        .map((part) => part.textContent)
        .join("")
        .split(" · ")[0]
    : "";
}

export function drawStepper(block, page, drawBlocks) {
  const { steps, words } = page;
  if (!steps) return null;
  const small = { type: "button", class: "cl-button cl-small" };
  if (steps.whole) return h("button", { ...small, key: "whole", ...local("whole") }, words.in_steps);
  const { at, names } = steps;
  const off = (place) => ({ "aria-disabled": !(place in names) && "true", ...local("step", place) });
  const where = `${words.step} ${at + 1}/${names.length}. ${words.steps}`;
  const entry = (name, place) =>
    h(
      "button",
      { type: "button", ...local("step", place), "aria-current": place === at && "step" },
      `${place + 1}. ${place === names.length - 1 ? words.result : name || words.step}`,
    );
  return h(
    "div",
    { key: "stepper", class: "cl-stepper" },
    h(
      "div",
      { class: "cl-stepper-bar" },
      iconButton("previous", words.previous, off(at - 1)),
      h(
        "button",
        {
          type: "button",
          class: "cl-strides",
          ...local("steps"),
          "aria-label": where,
          "aria-expanded": String(steps.listing),
        },
        names.map((_, place) => h("span", { "data-passed": place <= at })),
      ),
      iconButton("skip", words.skip, off(at + 1)),
    ),
    steps.listing &&
      h(
        "nav",
        { class: "cl-menu", "aria-label": words.steps },
        names.map(entry),
        h("button", { ...small, ...local("whole") }, words.whole),
      ),
    at === names.length - 1 && h("div", { key: "result", class: "cl-stack" }, drawBlocks(block.result, page)),
  );
}

// `find` gives the Stepper block, if this widget has one.
export function stepping(root, find, send, isReady, draw) {
  const page = root.closest("#cl-cells");
  if (!page || !find()) return { now: () => undefined, actions: {}, stop() {} };
  const footer = Object.assign(document.createElement("div"), { className: "cl-step-footer" });
  const stop = new AbortController();
  const until = { signal: stop.signal };
  const cells = () => [...page.children].filter((cell) => cell !== footer && !cell.contains(root));
  let isWhole = new URLSearchParams(location.search).has("whole") || whole.get() === "yes";
  let [steps, at, listing] = [[], 0, false];
  // The first cell of the step on show, once the student has chosen one.
  let chosen;
  let whose;
  let told;

  const stepAt = (cell) => {
    const found = steps.findIndex((step) => step.includes(cells()[cell]));
    return found < 0 ? steps.length - 1 : found;
  };

  function tell() {
    const end = at === steps.length - 1;
    const news = { cell: String(chosen ?? find().cell), end: end ? "yes" : "" };
    const said = JSON.stringify([whose, news]);
    if (said !== told && (end || chosen !== undefined)) send(find().do, news);
    told = said;
  }

  function go(place) {
    if (!(place in steps)) return;
    hush();
    [chosen, listing] = [
      place === steps.length - 1 ? cells().length : cells().indexOf(steps[place][0]),
      false,
    ];
    draw();
    scrollTo(0, 0);
    const first = at === steps.length - 1 ? root.lastChild : steps[at][0];
    first.tabIndex = -1;
    first.focus({ preventScroll: true });
    steps[at].some((cell) => uncover(cell));
  }

  function toHash() {
    const target = location.hash && document.getElementById(decodeURIComponent(location.hash.slice(1)));
    const place = cells().findIndex((cell) => target && cell.contains(target));
    if (place >= 0) chosen = place;
  }

  function now(words, lang, address) {
    steps = stepsOf(cells());
    // Another student goes to their own place, unless the change was made in the last step, which tells of it.
    if (whose && whose !== find().key && at < steps.length - 1) chosen = undefined;
    whose = isReady() ? find().key : undefined;
    at = stepAt(chosen ?? find().cell);
    const end = at === steps.length - 1;
    for (const cell of cells()) cell.toggleAttribute("data-away", !isWhole && !steps[at].includes(cell));
    page.toggleAttribute("data-stepping", !isWhole);
    page.toggleAttribute("data-begun", !isWhole && at > 0);
    footer.lang = lang;
    const home =
      !steps.at(-1).at(-1)?.querySelector(".cl-onward") && h("a", { href: address(find().home) }, "Inicio →");
    patch(footer, [end ? home : h("button", { type: "button" }, words.onward)].filter(Boolean));
    if (isWhole) footer.remove();
    else if (!footer.isConnected) page.append(footer);
    if (!isWhole) queueMicrotask(tell);
    return { at, listing, whole: isWhole, names: steps.map((step) => (listing ? nameOf(step, lang) : "")) };
  }

  function readOn(event) {
    if (isWhole) return;
    event.preventDefault();
    go(at + 1);
  }

  // Where a phone's keyboard covers the page instead of shortening it, the dock keeps above it.
  function keepAboveKeyboard() {
    const { height, offsetTop, scale } = visualViewport;
    page.style.setProperty(
      "--cl-keyboard",
      `${scale > 1 ? 0 : Math.max(0, innerHeight - height - offsetTop)}px`,
    );
    if (!isWhole && document.activeElement.matches("input"))
      document.activeElement.scrollIntoView({ block: "nearest" });
  }

  // The examples teach the rule, so the button shows all of them before it leaves.
  footer.addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLButtonElement) || event.detail > 1) return;
    const examples = steps[at].findLast((cell) => !isActivity(cell) && cell.querySelector(".cl-felt"));
    if (!showRestOf(examples, footer)) go(at + 1);
  });
  page.addEventListener("cl-read-on", readOn, until);
  // Cells arrive one by one, and handing in is known only once it is drawn.
  page.addEventListener("cl-drawn", (event) => event.target !== root && draw(), until);
  visualViewport.addEventListener("resize", keepAboveKeyboard, until);
  addEventListener(
    "hashchange",
    () => {
      toHash();
      draw();
    },
    until,
  );
  toHash();

  return {
    now,
    actions: {
      step: (place) => go(Number(place)),
      steps() {
        listing = !listing;
      },
      whole() {
        [isWhole, listing] = [!isWhole, false];
        whole.set(isWhole ? "yes" : "no");
      },
    },
    stop() {
      stop.abort();
      footer.remove();
      page.removeAttribute("data-stepping");
    },
  };
}
