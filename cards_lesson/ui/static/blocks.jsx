// A component for each block of ui/blocks.py.
import { useId } from "preact/hooks";
import { Arena, Seat } from "./arena.jsx";
import { Bar, LanguageSwitch, Stepper } from "./bar.jsx";
import { Builder } from "./builder.jsx";
import { Button } from "./button.jsx";
import { Confetti, Portrait, Stars } from "./cast.jsx";
import { Projector } from "./class_game.jsx";
import { Countdown } from "./countdown.jsx";
import { English } from "./english.jsx";
import { Feedback } from "./feedback.jsx";
import { Felt } from "./felt.jsx";
import { classes, keyer, local, Page, usePage } from "./page.js";
import { Path, Places, Stop } from "./path.jsx";
import { Meter, Scores } from "./scores.jsx";
import { ReadAloud, Speech } from "./speech.jsx";
import { Tabbed } from "./tabbed.jsx";
import { plain, Sentence, useMeanings } from "./text.jsx";
import { TextBox } from "./text_box.jsx";
import { Copy, Download, Drop, Outside, Unsaved } from "./transfer.jsx";
import { Illustration, WordTiles } from "./word_tiles.jsx";

// What tells a block from its neighbours, so that its element, with its focus and typed text, outlasts a redraw.
function nameOf({ type, look, id, style, do: action, value, number }) {
  if (type === "Button") return `Button ${action.name} ${action.value ?? value}`;
  return [type, look, id, number, type === "Text" && style, type === "Drop" && action.name].join();
}

export function Blocks({ of: blocks = [] }) {
  const keyOf = keyer();
  return blocks.filter(Boolean).map((block) => {
    const Block = BLOCKS[block.type] ?? Group;
    return <Block key={keyOf(nameOf(block))} block={block} />;
  });
}

const Group = ({ block: { type, look, tone, blocks }, ...attributes }) => (
  <div class={classes(type, look)} data-tone={tone} {...attributes}>
    <Blocks of={blocks} />
  </div>
);

function Text({ block }) {
  const words = (
    <>
      <Sentence of={block.text} meanings={useMeanings(block.plain)} />
      {block.style !== "label" && <English of={block.english} taught={block.taught} />}
    </>
  );
  if (block.style === "heading") return <h1 class="cl-big-title">{words}</h1>;
  if (block.style !== "title") return <p class={classes(block.style ?? "text")}>{words}</p>;
  return (
    <h2 class="cl-title" tabIndex={-1} data-key={block.key}>
      {words}
    </h2>
  );
}

function Link({ block: { look, tone, blocks, to } }) {
  const page = usePage();
  return (
    <a class={classes("link", look)} data-tone={tone} href={page.address(to)}>
      <Page.Provider value={{ ...page, linked: true }}>
        <Blocks of={blocks} />
      </Page.Provider>
    </a>
  );
}

function More({ block }) {
  const { stepping, opened } = usePage();
  const name = useId();
  const isOpen = !stepping || opened === name;
  return (
    <div class={classes("more", block.look)}>
      {stepping && (
        <button type="button" class="cl-pill" aria-expanded={isOpen} {...local("more", name)}>
          <Sentence of={block.label} />
        </button>
      )}
      <div class="cl-stack" hidden={!isOpen}>
        <Blocks of={block.blocks} />
      </div>
    </div>
  );
}

const Bubble = ({ block: { speaker, mood, tone, blocks } }) => (
  <div class={speaker ? "cl-bubble" : "cl-bubble cl-own-line"} data-tone={tone}>
    {speaker && (
      <figure>
        <Portrait name={speaker} mood={mood} />
        <figcaption>{speaker}</figcaption>
      </figure>
    )}
    <div>
      <Blocks of={blocks} />
    </div>
  </div>
);

function Grid({ block: { header, rows } }) {
  const cell = (content) => (content.type ? <Blocks of={[content]} /> : <Sentence of={content} />);
  return (
    <table class="cl-grid">
      <thead>
        <tr>
          {header.map((content) => (
            <th scope="col">{cell(content)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(([first, ...rest]) => (
          <tr>
            <th scope="row">{cell(first)}</th>
            {rest.map((content) => (
              <td>{cell(content)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const Columns = ({
  block: {
    blocks: [main, side],
  },
}) => (
  <div class="cl-columns">
    <Group block={{ ...main, look: "main" }} />
    <Group block={{ ...side, look: "side" }} />
  </div>
);

const Phases = ({ block: { names, states } }) => (
  <div class="cl-phases">
    {names.map((name, place) => (
      <p data-state={states[place]}>
        <Sentence of={name} />
      </p>
    ))}
  </div>
);

const Progress = ({ block: { steps, label } }) => (
  <div class="cl-progress" role="img" aria-label={plain(label)}>
    {steps.map((step) => (
      <span data-step={step} />
    ))}
  </div>
);

const Picture = ({ block: { svg, label } }) => (
  <figure class="cl-picture">
    <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt="" />
    <figcaption>
      <Sentence of={label} />
    </figcaption>
  </figure>
);

const Nothing = () => null;

// Any other block is a plain group.
const BLOCKS = {
  Arena,
  Bar,
  Bubble,
  Builder,
  Button,
  Columns,
  Confetti,
  Copy,
  Countdown,
  Download,
  Drop,
  Feedback,
  Felt,
  Glossary: Nothing,
  Grid,
  Illustration,
  InEnglish: Nothing,
  LanguageSwitch,
  Link,
  Meter,
  More,
  Outside,
  Path,
  Phases,
  Picture,
  Places,
  Progress,
  Projector,
  Prompt: ({ block }) => <Group block={block} class="cl-stack cl-prompt" />,
  ReadAloud,
  Saved: ({ block }) => <Group block={block} data-state={block.state} />,
  Scenes: ({ block }) => <Blocks of={[block.blocks[usePage().scene]]} />,
  Scores,
  Seat,
  Signal: Nothing,
  Speech,
  Stars,
  Stepper,
  Stop,
  Tabbed,
  Text,
  TextBox,
  Unsaved,
  WordTiles,
};
