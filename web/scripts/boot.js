// Starts Python, then gives its loop one turn for each frame of the screen.

async function startPython(files) {
  // Over file:// nothing can be fetched or imported, except from a blob.
  const address = (name, type) => URL.createObjectURL(new Blob([files[name]], { type }));
  const load = (name) => import(address(name, "text/javascript"));
  const [{ loadPyodide }, module] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  // Pyodide has no option for where its two large files come from, so those requests are answered here.
  const realFetch = window.fetch;
  window.fetch = async (to) => new Response(files[String(to).split("/").pop()], { headers: { "Content-Type": "application/wasm" } });
  try {
    return await loadPyodide({
      indexURL: new URL(".", location.href).href,
      createPyodideModule: module.default,
      lockFileContents: new TextDecoder().decode(files["pyodide-lock.json"]),
      env: { SDL_VIDEODRIVER: "dummy" },
    });
  } finally {
    window.fetch = realFetch;
  }
}

async function boot() {
  page.setLanguage(location.hash.match(/lang=(fr|en)/)?.[1] ?? page.language);
  page.unfold(matchMedia("(min-width: 1200px) and (min-height: 480px)").matches);
  const lesson = new URLSearchParams(location.hash.slice(1).toLowerCase()).get("lesson");
  // If this fails, Python tries again and explains.
  if (lesson) await showLessonEarly(lesson).catch(console.warn);
  $("progress").value = 0;
  $("progress").max = ["python", "libraries", "games"].flatMap((name) => manifest.bundles[name]).length + 8;
  // Python comes first, so that it can be starting while the rest is on its way.
  const interpreter = await download("python");
  const started = unpack("python", interpreter).then(startPython).then((python) => (capot.pyodide = python));
  const rest = ["libraries", "games"].map(async (name) => unpack(name, (await Promise.all([download(name), started]))[0]));
  const [python, ...bundles] = await Promise.all([started, ...rest]);
  $("progress").value += 5;
  $("status").textContent = manifest.words[document.documentElement.lang].starting;
  await new Promise((resolve) => setTimeout(resolve));

  document.fonts.add(new FontFace("Panel", bundles[0][manifest.font], { weight: "400 700" }));
  bundles.forEach(install);
  python.pyimport("sys").path.insert(0, "/app");
  const [step, state] = python.pyimport("main").in_browser({ page, input, audio, storage });
  step();
  window.capot = Object.assign(capot, { state: () => JSON.parse(state()) });
  $("loading").hidden = true;
  canvas.focus({ preventScroll: true });
  run(step);
  if (location.protocol !== "file:") offerInstall();
}

// Browsers only allow this on https, and on the computer's own address.
function offerInstall() {
  document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "app.webmanifest" }));
  navigator.serviceWorker?.register("offline.js").catch(console.warn);
}

function run(step) {
  let broken = false;
  const turn = () => {
    try {
      if (!broken) step();
    } catch (error) {
      broken = true;
      fail(error);
    }
  };
  const frame = (time) => {
    page.frameTime = Math.max(time, page.frameTime);
    turn();
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);

  // A hidden or closing page gets no more frames, so Python is given a turn at once, to save.
  const away = () => {
    send("Away");
    turn();
  };
  addEventListener("blur", away);
  addEventListener("pagehide", away);
  addEventListener("focus", () => send("Back"));
  document.addEventListener("visibilitychange", () => (document.hidden ? away() : send("Back")));
  document.addEventListener("fullscreenchange", () => {
    if (!document.fullscreenElement) queue.push(["Away"], ["Back"]);
  });
}

function fail(error) {
  console.error(error);
  const details = `${error}\n${navigator.userAgent}`;
  $("status").textContent = manifest.words[document.documentElement.lang].failed;
  $("details").textContent = details;
  $("loading").hidden = $("failure").hidden = false;
  $("progress").hidden = true;
  $("retry").onclick = () => location.reload();
  $("copy").onclick = () => page.copy(details);
}

boot().catch(fail);
