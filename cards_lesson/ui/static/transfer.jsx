// The blocks by which work comes in and goes out.
import { useEffect, useRef } from "preact/hooks";
import { Blocks } from "./blocks.jsx";
import { classes, local, usePage } from "./page.js";
import { Sentence } from "./text.jsx";

export function Download({ block: { text, key } }) {
  const { words } = usePage();
  return (
    <>
      <button key={key} type="button" class="cl-button" {...local("download", key)}>
        <Sentence of={text} />
      </button>
      {"framed" in document.body.dataset && <p class="cl-notice">{words.framed}</p>}
    </>
  );
}

export const Outside = ({ block: { text, address } }) => (
  <a class="cl-button cl-primary" href={address} target="_blank" rel="noreferrer">
    <Sentence of={text} />
  </a>
);

export const Drop = ({ block: { text, do: action, several } }) => (
  <label class="cl-drop">
    <span>
      <Sentence of={text} />
    </span>
    <input type="file" multiple={several} data-files={action.name} />
  </label>
);

export function Unsaved({ block: { look, blocks } }) {
  const notice = useRef(null);
  useEffect(() => {
    const ask = (event) => {
      event.preventDefault();
      notice.current.scrollIntoView({ block: "center" });
    };
    addEventListener("beforeunload", ask);
    return () => removeEventListener("beforeunload", ask);
  }, []);
  return (
    <div class={classes("unsaved", look)} data-unsaved ref={notice}>
      <Blocks of={blocks} />
    </div>
  );
}

export function Copy({ block: { text, key } }) {
  const { copied, words } = usePage();
  return (
    <button type="button" class="cl-button cl-primary" {...local("copy", key)}>
      {copied === key ? `✓ ${words.copied}` : <Sentence of={text} />}
    </button>
  );
}
