// A choice that this browser keeps. With storage blocked, it lasts for this page only.

export function remembered(name) {
  const key = `cards-lesson.${name}`;
  let own = null;
  return {
    get() {
      try {
        return localStorage.getItem(key);
      } catch {
        return own;
      }
    },
    set(value) {
      own = value;
      try {
        localStorage.setItem(key, value);
      } catch {
        // As above.
      }
    },
  };
}
