// Runs before the first paint of every page.
{
  try {
    const asked = new URLSearchParams(location.search).get("lang");
    const chosen = [
      asked,
      sessionStorage.getItem("cards-lesson.fixed-lang"),
      localStorage.getItem("cards-lesson.lang"),
    ];
    const setting = chosen.find((each) => ["en", "both", "es"].includes(each)) ?? "both";
    document.documentElement.dataset.clLang = setting;
    if (setting === "es") document.documentElement.lang = "es";
  } catch {
    // A browser that refuses storage gets the middle setting.
  }

  // A cookie holds the token from here on, and a projector would show the address bar.
  const address = new URL(location.href);
  if (address.searchParams.has("token")) {
    address.searchParams.delete("token");
    history.replaceState(null, "", address);
  }

  // A page that Back restores from memory has lost its kernel.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}
