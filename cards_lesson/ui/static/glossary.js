// Finds the words of a Spanish text that have a meaning. ui/assets.py puts the glossary ahead of this script.

const WORD = /(\p{L}+)/u;
const LONGEST_PHRASE = 4;

// Gives the text in pieces, each with its meaning if it has one. A set phrase is one piece.
export function glossed(text) {
  const parts = text.split(WORD);
  const pieces = [];
  for (let at = 0; at < parts.length; at += 1) {
    let length = at % 2 ? LONGEST_PHRASE : 0;
    const phrase = () => parts.slice(at, at + 2 * length - 1).join("");
    while (length && !Object.hasOwn(GLOSSARY, phrase().toLowerCase())) length -= 1;
    if (length) {
      pieces.push({ text: phrase(), meaning: GLOSSARY[phrase().toLowerCase()] });
      at += 2 * length - 2;
    } else if (pieces.length && !pieces.at(-1).meaning) {
      pieces.at(-1).text += parts[at];
    } else {
      pieces.push({ text: parts[at] });
    }
  }
  return pieces.filter((piece) => piece.text);
}

export function isSpanish(text) {
  const words = text.toLowerCase().match(new RegExp(WORD, "gu")) ?? [];
  return words.filter((word) => Object.hasOwn(GLOSSARY, word)).length > words.length / 2;
}
