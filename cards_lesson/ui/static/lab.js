// JupyterLab opens a linked notebook in a tab of its own, without loading the page again.

export function openLinksInLab(root, manager) {
  if (!manager?.context?.urlResolver || !manager.rendermime?.linkHandler) return;
  for (const link of root.querySelectorAll("a[href]:not([data-linked])")) {
    link.dataset.linked = "";
    manager.context.urlResolver.resolveUrl(link.getAttribute("href")).then((path) => {
      manager.rendermime.linkHandler.handleLink(link, decodeURIComponent(path));
    });
  }
}
