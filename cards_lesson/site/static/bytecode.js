// Keeps what Python compiled (see sitecustomize.py), for the same build only. Losing it costs only time.

const root = new URL("..", import.meta.url).href;
const KEY = `${root}bytecode`;
const shelf = async () => caches.open(`cards-lesson bytecode ${root}`);

export async function keptBytecode(build) {
  try {
    const kept = await (await shelf()).match(KEY);
    return kept?.headers.get("Build") === build ? new Uint8Array(await kept.arrayBuffer()) : undefined;
  } catch {
    return undefined;
  }
}

export function keepBytecode(build, pyodide) {
  const compiled = pyodide.runPython("import sitecustomize; sitecustomize.bytecode_to_keep()");
  if (!compiled) return;
  const copy = new Response(compiled.toJs(), { headers: { Build: build } });
  compiled.destroy();
  shelf()
    .then((kept) => kept.put(KEY, copy))
    .catch(() => {});
}
