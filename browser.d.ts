// What Jupyter adds to the page.
interface Window {
  jupyterapp?: any;
}

// ui/assets.py puts this ahead of the widget's script: each Spanish form, and its English.
declare const GLOSSARY: Record<string, string>;
declare const SPRITE: string;
