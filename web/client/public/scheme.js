// Sets the scheme before the first paint, which comes before the app has loaded. src/styles/theme.ts takes over.
{
  let scheme = new URLSearchParams(location.search).get("scheme");
  try {
    scheme ??= JSON.parse(localStorage.getItem("durak.preferences")).state.scheme;
  } catch {
    // Nothing is saved yet, or this frame may not use storage.
  }
  if (scheme === "light") {
    document.documentElement.dataset.scheme = scheme;
    document.querySelector("meta[name=theme-color]").content = "#f5f1e8";
  }
}
