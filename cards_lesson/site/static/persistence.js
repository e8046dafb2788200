// Asks the browser not to clear the student's work when its disk runs low.

export async function askToKeepStorage() {
  // Firefox would put a question to the student. The others decide by themselves.
  if (navigator.userAgent.includes("Firefox/")) return;
  try {
    await navigator.storage.persist();
  } catch {
    // Saving works without it.
  }
}
