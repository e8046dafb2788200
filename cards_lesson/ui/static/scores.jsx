// A table of numbers. A shade only repeats the number that is written on it.

import { Button } from "./button.jsx";
import { plain, Sentence } from "./text.jsx";

// The least score of each shade, as the key under the heat map gives them.
const SHADES = [0, 50, 70, 90];

const shadeOf = (number) => (number === null ? 0 : SHADES.findLastIndex((least) => number >= least) + 1);

const Score = ({ number, aside, shaded }) => (
  <td class={shaded && `cl-shade-${shadeOf(number)}`}>
    <b>{number ?? "–"}</b>
    {aside && (
      <small>
        <Sentence of={aside} />
      </small>
    )}
  </td>
);

export const Meter = ({ block: { label, value } }) => (
  <p class="cl-meter">
    <span>
      <Sentence of={label} />
    </span>
    <i style={`--share:${value ?? 0}%`} />
    <b>{value ?? "–"}</b>
  </p>
);

export function Scores({ block: { label, header, names, numbers, shaded, key = [], asides = [] } }) {
  return (
    <>
      <section class={shaded ? "cl-scores cl-heat" : "cl-scores"} tabIndex={0} aria-label={plain(label)}>
        <table>
          <thead>
            <tr>
              {header.map((title) => (
                <th scope="col">
                  <span>
                    <Sentence of={title} />
                  </span>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {names.map((name, row) => (
              <tr>
                <th scope="row">{name.type ? <Button block={name} /> : <Sentence of={name} />}</th>
                {numbers[row].map((number, column) => (
                  <Score number={number} aside={asides[row]?.[column]} shaded={shaded} />
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      {key.length > 0 && (
        <div class="cl-key">
          {key.map((text, step) => (
            <p class={`cl-shade-${step}`}>
              <Sentence of={text} />
            </p>
          ))}
        </div>
      )}
    </>
  );
}
