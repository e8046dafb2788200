// Describe elements, then bring the page into line with the description. Elements are kept wherever they can
// be, so focus, typed text and live regions survive a redraw.

const SVG = "http://www.w3.org/2000/svg";
const described = new WeakMap();

export function h(tag, attributes = {}, ...children) {
  return { tag, attributes, children: children.flat(3).filter(Boolean) };
}

function identity(node) {
  return typeof node === "string" ? "#text" : `${node.tag} ${node.attributes.key ?? ""}`;
}

function create(node) {
  if (typeof node === "string") return document.createTextNode("");
  const drawn = node.tag === "svg" || node.tag === "use";
  return drawn ? document.createElementNS(SVG, node.tag) : document.createElement(node.tag);
}

function update(element, node) {
  const before = described.get(element);
  described.set(element, node);
  if (typeof node === "string") {
    if (before !== node) element.data = node;
    return;
  }
  for (const name of Object.keys({ ...before?.attributes, ...node.attributes })) {
    const value = node.attributes[name];
    if (name === "key" || value === before?.attributes[name]) continue;
    if (value === undefined || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true ? "" : value);
  }
  patch(element, node.children);
}

export function patch(parent, nodes) {
  const spare = [...parent.childNodes];
  const wanted = nodes.map((node) => {
    const place = spare.findIndex(
      (old) => described.has(old) && identity(described.get(old)) === identity(node),
    );
    return place < 0 ? create(node) : spare.splice(place, 1)[0];
  });
  for (const old of spare) old.remove();
  wanted.forEach((element, place) => {
    update(element, nodes[place]);
    if (parent.childNodes[place] !== element) parent.insertBefore(element, parent.childNodes[place] ?? null);
  });
}

// The attributes of a button whose action stays in the browser.
export const local = (action, value = undefined) => ({
  "data-do": action,
  "data-value": value,
  "data-local": true,
});

// In Jupyter a widget is drawn before it is put on the page. Gives the function that stops waiting.
export function onceOnPage(element, then) {
  const observer = new MutationObserver(check);
  function check() {
    if (!element.isConnected) return;
    observer.disconnect();
    then();
  }
  observer.observe(document.body, { childList: true, subtree: true });
  check();
  return () => observer.disconnect();
}
