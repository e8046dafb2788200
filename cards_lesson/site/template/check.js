// Starts the page if this browser can run it. An old one must get as far as saying so: use no recent syntax.
{
  const say = (trouble) => {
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

  document.body.classList.add("cl-ready");
  document.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("[data-retry]")) location.reload();
  });

  if (location.protocol === "file:") {
    say("no-host");
  } else if (!able) {
    say("old-browser");
  } else {
    document.body.dataset.python = "loading";
    document.getElementById("cl-site-loading").hidden = false;
    const start = document.createElement("script");
    start.type = "module";
    start.src = document.currentScript.dataset.start;
    start.onerror = () => say("no-download");
    document.body.appendChild(start);
  }
}
