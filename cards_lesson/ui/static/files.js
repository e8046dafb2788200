// Files in and out. None of them leaves the device.

const PIECE = 1_500_000;
const MOST_BYTES = 64 * 2 ** 20;
const MOST_FILES = 5000;
const DEEPEST = 12;

export function saveFile({ name, content }) {
  const bytes = Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function inBase64(blob) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(String(reader.result ?? "").split(",")[1] ?? "");
    reader.readAsDataURL(blob);
  });
}

// A file past the limits is only named, and Python says why it was left out.
async function sendFiles(files, send) {
  let room = MOST_BYTES;
  for (const file of files.slice(0, MOST_FILES + 1)) {
    const fits = file.size <= room;
    send({ name: file.name, size: file.size, piece: fits ? await inBase64(file.slice(0, PIECE)) : "" });
    if (!fits) continue;
    room -= file.size;
    for (let from = PIECE; from < file.size; from += PIECE)
      send({ piece: await inBase64(file.slice(from, from + PIECE)) });
  }
}

// Whatever was dropped, and everything in a dropped folder.
async function droppedFiles(transfer) {
  const files = [];
  async function gather(entry, depth) {
    if (entry.isFile)
      return files.push(
        await new Promise((resolve) => entry.file(resolve, () => resolve(new File([], entry.name)))),
      );
    const reader = entry.createReader();
    const next = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
    for (
      let some = await next();
      some.length && depth < DEEPEST && files.length <= MOST_FILES;
      some = await next()
    ) {
      for (const inner of some) await gather(inner, depth + 1);
    }
  }
  const entries = [...transfer.items].map((item) => item.webkitGetAsEntry?.());
  if (!entries.every(Boolean)) return [...transfer.files];
  for (const entry of entries) await gather(entry, 0);
  return files;
}

// Sends what is chosen in the widget's file box, or dropped anywhere on the widget, and then the box's action.
export function takeFiles(root, sendPiece, sendAction) {
  async function upload(box, files) {
    await sendFiles(await files, sendPiece);
    box.value = "";
    sendAction(box.dataset.files);
  }

  root.addEventListener("change", ({ target }) => target.dataset.files && upload(target, [...target.files]));
  for (const type of ["dragover", "drop"]) {
    root.addEventListener(type, (event) => {
      const box = root.querySelector("[data-files]");
      if (!box) return;
      event.preventDefault();
      event.stopPropagation();
      if (type === "drop") upload(box, droppedFiles(event.dataTransfer));
    });
  }
}
