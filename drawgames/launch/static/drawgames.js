// Covers JupyterLab with a splash while it opens and runs the launcher's notebook.

const NOTEBOOK = ".launcher/play.ipynb";
const SLOW_MS = 60000;
const LOST_MS = 3000;
const STOPPED = "drawgames has stopped, and the game so far is saved. Start drawgames again to go on.";

const token = new URLSearchParams(location.search).get("token") ?? "";
const frame = document.querySelector("iframe");
const splash = document.getElementById("splash");

function say(message) {
  splash.querySelector("p").textContent = message;
  splash.hidden = false;
}

async function until(found) {
  for (;;) {
    const value = found();
    if (value) return value;
    await new Promise((wake) => setTimeout(wake, 30));
  }
}

// Asking for the kernel now lets it start while JupyterLab is still loading.
function startKernel() {
  return fetch("/api/sessions", {
    method: "POST",
    headers: { Authorization: `token ${token}` },
    body: JSON.stringify({ path: NOTEBOOK, name: "play.ipynb", type: "notebook", kernel: { name: "python3" } }),
  });
}

// JupyterLab gives up reconnecting after a few tries, which a closed laptop uses up.
async function reloadWhenBack() {
  say(STOPPED);
  const answer = await fetch("/api/status", { headers: { Authorization: `token ${token}` } }).catch(() => null);
  if (answer?.ok) location.reload();
  else if (answer?.status === 403) say("drawgames has been started again, in another tab. Close this one.");
  else setTimeout(reloadWhenBack, 1000);
}

// Messages may have been missed, and a reload brings back the whole game.
function watch(session) {
  session.statusChanged.connect((_, status) => {
    if (status !== "autorestarting" && status !== "dead") return;
    say("drawgames was interrupted, and the game so far is saved. Starting again…");
    setTimeout(() => location.reload(), 500);
  });
  let lost;
  session.connectionStatusChanged.connect((_, status) => {
    clearTimeout(lost);
    if (!splash.hidden) return;
    if (status !== "connected") lost = setTimeout(reloadWhenBack, LOST_MS);
  });
}

async function start() {
  const slow = setTimeout(() => say("This is taking too long. Reload the page, or start drawgames again."), SLOW_MS);
  const kernel = startKernel();
  frame.src = `/doc/workspaces/drawgames/tree/${NOTEBOOK}?reset&token=${encodeURIComponent(token)}`;
  if ((await kernel).status === 403) {
    clearTimeout(slow);
    return say("This address is out of date. Open the one that drawgames printed when it started.");
  }
  const app = await until(() => frame.contentWindow.jupyterapp);
  const notebook = await until(() => [...app.shell.widgets("main")].find((open) => open.context?.path === NOTEBOOK));
  await Promise.all([notebook.context.ready, notebook.sessionContext.ready]);
  await until(() => notebook.sessionContext.session?.kernel?.connectionStatus === "connected");
  await until(() => app.shell.currentWidget === notebook);
  // The throwaway notebook is never saved, so leaving the page must not ask about it.
  frame.contentWindow.addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true);
  app.commands.execute("notebook:run-all-cells");
  const shown = await until(() => frame.contentDocument.querySelector(".dg-stage main, .jp-mod-error, [data-mime-type$='stderr']:has(.ansi-red-fg)"));
  clearTimeout(slow);
  if (!shown.closest(".dg-stage")) return say("drawgames could not start. Install it again with the command in its README.");
  frame.contentDocument.getElementById("jupyterlab-splash")?.remove();
  splash.hidden = true;
  frame.focus();
  watch(notebook.sessionContext);
}

start().catch(() => say(STOPPED));
