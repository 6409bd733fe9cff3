// Says why, where the app would leave a blank page. In ES5 and not compiled, so that any browser runs it.
(function () {
  var root = document.getElementById("root");

  // Between them, these came last: to Safari in 16.4, Chrome in 111 and Firefox in 115.
  var isSupported =
    Array.prototype.toSorted &&
    window.DecompressionStream &&
    window.CSS &&
    CSS.supports("color", "color-mix(in srgb, red, red)");

  function show(id) {
    document.getElementById(id).removeAttribute("hidden");
  }

  if (!isSupported) {
    // The app starts only where it finds its root.
    root.removeAttribute("id");
    show("old-browser");
    return;
  }

  // The router would ask for these only once the shell has run.
  document.querySelectorAll("meta[name=preload]").forEach(function (screen) {
    if (!new RegExp(screen.dataset.path).test(location.pathname)) return;
    screen.content.split(" ").forEach(function (file) {
      var link = document.createElement("link");
      var isStyle = /\.css$/.test(file);
      link.rel = isStyle ? "preload" : "modulepreload";
      link.as = isStyle ? "style" : "script";
      link.crossOrigin = "";
      link.href = file;
      document.head.appendChild(link);
    });
  });

  // A plain reload would take a damaged script from the browser's cache again, for a year.
  window.reloadPastCache = function () {
    var downloads = performance.getEntriesByType("resource").map(function (file) {
      if (!/\/assets\/[^/]+$/.test(file.name)) return undefined;
      return fetch(file.name, { cache: "reload", signal: AbortSignal.timeout(15000) }).then(
        function (reply) {
          return reply.blob();
        }
      );
    });
    Promise.allSettled(downloads).then(function () {
      location.reload();
    });
  };

  // If the app starts after all, the page's style hides the message.
  function onFailure(event) {
    // A link only preloads, and the router reports the page that wanted it.
    if (!root.firstChild && event.target.tagName !== "LINK") show("failed-start");
  }
  addEventListener("error", onFailure, true);
  addEventListener("unhandledrejection", onFailure);
  document.querySelector("#failed-start button").onclick = function () {
    this.disabled = true;
    window.reloadPastCache();
  };
})();
