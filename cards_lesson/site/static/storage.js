// Records in IndexedDB, for the worker. docs/formats.md describes what is kept.

const VERSION = 1;
const RECORDS = "records";
// A browser that never answers must not hold up the lesson, or leave it "saving" for ever.
const PATIENCE_MS = 10_000;

export class Database {
  // Whether the records may differ from those that were last read.
  isStale = false;
  emptied = false;

  constructor(name) {
    this.name = name;
    this.otherTabs = new BroadcastChannel(name);
    this.otherTabs.onmessage = ({ data }) => {
      this.isStale = true;
      this.emptied ||= data === "emptied";
    };
  }

  // Whether a tab has had to make the database since this was last asked, as after the browser was cleared.
  wasEmptied() {
    const was = this.emptied;
    this.emptied = false;
    return was;
  }

  // In a course system each student has a database of their own.
  keepApart(student) {
    this.name += student;
  }

  open() {
    return new Promise((resolve, reject) => {
      const request = indexedDB.open(this.name, VERSION);
      const timer = setTimeout(() => {
        request.onsuccess = () => request.result.close();
        reject(new DOMException("No answer", "TimeoutError"));
      }, PATIENCE_MS);
      request.onupgradeneeded = () => {
        request.result.createObjectStore(RECORDS);
        this.emptied = true;
        this.otherTabs.postMessage("emptied");
      };
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        clearTimeout(timer);
        resolve(request.result);
      };
    });
  }

  // A request's success promises nothing: only the transaction's completion does.
  async transact(mode, work) {
    const database = await this.open();
    try {
      return await new Promise((resolve, reject) => {
        const transaction = database.transaction(RECORDS, mode, { durability: "strict" });
        const request = work(transaction.objectStore(RECORDS));
        transaction.oncomplete = () => resolve(request?.result);
        transaction.onabort = () => reject(transaction.error ?? new DOMException("Aborted", "AbortError"));
      });
    } finally {
      database.close();
    }
  }

  // Every row as a line of UTF-8, which Python takes far faster than text. A row that is no line gives an empty one.
  async readAll() {
    this.isStale = false;
    const rows = await this.transact("readonly", (records) => records.getAll());
    const isLine = (row) => typeof row === "string" && row && row.indexOf("\n") === row.length - 1;
    return new TextEncoder().encode(rows.map((row) => (isLine(row) ? row : "\n")).join(""));
  }

  async write({ add, erase, only }) {
    try {
      await this.transact("readwrite", (records) => {
        if (!add) {
          const starts = only ? only.map((id) => [erase, id]) : [[erase]];
          for (const start of starts) records.delete(IDBKeyRange.bound(start, [...start, []]));
          return;
        }
        // With the time in its key, a record that is restored does not overwrite its own damaged row.
        for (const [student, id, line] of add) records.put(line, [student, id, Date.now()]);
      });
    } catch (error) {
      // What could not be erased must be seen to be still there.
      if (!add) this.isStale = true;
      throw error;
    }
    this.otherTabs.postMessage("changed");
  }
}
