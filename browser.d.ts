// What Jupyter adds to the page.
interface Window {
  jupyterapp?: any;
}
