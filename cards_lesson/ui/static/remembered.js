// A choice that this browser keeps, or only this tab. With storage blocked, it lasts for this page.

export function remembered(name, storage = () => localStorage) {
  const key = `cards-lesson.${name}`;
  let unsaved;
  return {
    get() {
      try {
        return unsaved ?? storage().getItem(key);
      } catch {
        return null;
      }
    },
    set(value) {
      try {
        storage().setItem(key, value);
        unsaved = undefined;
      } catch {
        unsaved = value;
      }
    },
  };
}

export const rememberedInTab = (name) => remembered(name, () => sessionStorage);
