// In another site's frame, a browser keeps the work apart from the site's own tab, and may block downloads.

import { inPackage } from "./settings.js";

export function warnOfFrame() {
  if (parent === window || inPackage) return;
  const notice = document.getElementById("cl-framed");
  const link = notice.querySelector("a");
  notice.hidden = false;
  document.body.dataset.framed = "";
  link.href = location.href;
  link.addEventListener("click", () => Object.assign(link, { href: location.href }));
}
