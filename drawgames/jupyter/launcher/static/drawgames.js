// Covers JupyterLab with a splash while it opens and runs the launcher's notebook.

// On a JupyterHub, jupyter/launcher/extension.py fills these in.
const { base = "/", home = "", xsrf = "" } = document.body.dataset;
const NOTEBOOK = `${home}.launcher/play.ipynb`;
const SLOW_MS = 60000;
const LOST_MS = 3000;
const STOPPED = "drawgames has stopped, and the game so far is saved. Start drawgames again to go on.";

const token = new URLSearchParams(location.search).get("token") ?? "";
const headers = token ? { Authorization: `token ${token}` } : { "X-XSRFToken": xsrf };
const frame = document.querySelector("iframe");
let quit = false;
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
  return fetch(`${base}api/sessions`, {
    method: "POST",
    headers,
    body: JSON.stringify({ path: NOTEBOOK, name: "play.ipynb", type: "notebook", kernel: { name: "python3" } }),
  });
}

// JupyterLab gives up reconnecting after a few tries, which a closed laptop uses up.
async function reloadWhenBack() {
  if (quit) return;
  say(xsrf ? "The server cannot be reached, and the game so far is saved. Trying again… If this lasts, reload the page." : STOPPED);
  const answer = await fetch(`${base}api/status`, { headers }).catch(() => null);
  if (answer?.ok || (xsrf && answer?.status === 403)) location.reload();
  else if (answer?.status === 403) say("drawgames has been started again, in another tab. Close this one.");
  else setTimeout(reloadWhenBack, 1000);
}

// Messages may have been missed, and a reload brings back the whole game.
function watch(session) {
  session.statusChanged.connect((_, status) => {
    if (quit) return;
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
  const path = NOTEBOOK.split("/").map(encodeURIComponent).join("/");
  frame.src = `${base}doc/workspaces/drawgames/tree/${path}?reset${token && `&token=${encodeURIComponent(token)}`}`;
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
  notebook.context.save = async () => {};
  frame.contentWindow.addEventListener("beforeunload", (event) => event.stopImmediatePropagation(), true);
  app.commands.execute("notebook:run-all-cells");
  const shown = await until(() => frame.contentDocument.querySelector(".dg-stage main, .jp-mod-error, [data-mime-type$='stderr']:has(.ansi-red-fg)"));
  clearTimeout(slow);
  if (!shown.closest(".dg-stage")) {
    const failure = notebook.model.toJSON().cells[0].outputs.find((output) => output.ename);
    return say(`drawgames could not start${failure ? ` (${failure.ename}: ${failure.evalue})` : ""}. Install it again.`);
  }
  frame.contentDocument.getElementById("jupyterlab-splash")?.remove();
  splash.hidden = true;
  frame.focus();
  watch(notebook.sessionContext);
}

addEventListener("drawgames-quit", async () => {
  quit = true;
  say("drawgames has stopped, and everything is saved. You can close this tab.");
  await fetch(`${base}api/shutdown`, { method: "POST", headers }).catch(() => null);
  frame.remove();
});

if (!document.getElementById("too-old").offsetWidth) start().catch(() => say(STOPPED));
