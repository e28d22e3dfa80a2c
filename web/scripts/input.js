// Queues what the player does as signals (see game/ui/signals.py), for Python to drain each frame.

const queue = [["Link", location.hash]];
const send = (...signal) => queue.push(signal);
const field = $("field");
const NO_PAD = "[[],[]]";
let lastPad = NO_PAD;

const input = {
  largestFile: 0,

  drain() {
    pollGamepads();
    return JSON.stringify(queue.splice(0));
  },

  openField(x, y, width, height, label, text) {
    const unit = (pixels) => `${(100 * pixels) / canvas.width}cqw`;
    Object.assign(field.style, { left: unit(x), top: unit(y), width: unit(width), height: unit(height) });
    Object.assign(field, { hidden: false, value: text, ariaLabel: label });
    field.focus();
  },

  fieldText: () => field.value.toWellFormed(),

  closeField() {
    field.hidden = true;
    canvas.focus();
  },

  chooseFiles: () => $("files").click(),
};

// Keyboard

const sendKey = (event, down) => send("Key", event.code, event.key.length === 1 ? event.key.toLowerCase() : "", down);

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (/^(Tab|F\d+|Audio.*|Browser.*|Media.*)$/.test(event.code)) return;
  const target = event.target;
  if (target === field) {
    if (!["Enter", "Escape", "ArrowUp"].includes(event.key)) return;
  } else if (target !== canvas && target !== document.body) {
    if (event.key === "Escape" && !event.defaultPrevented) canvas.focus();
    return;
  }
  event.preventDefault();
  if (!event.repeat) sendKey(event, true);
});
addEventListener("keyup", (event) => event.code && sendKey(event, false));
field.addEventListener("input", () => send("Typed", field.value.toWellFormed()));
navigator.keyboard?.getLayoutMap().then((map) => map.size && send("Layout", Object.fromEntries(map)), () => {});

// Mouse and fingers

const POKES = { pointerdown: "down", pointermove: "move", pointerup: "up", pointercancel: "up" };
for (const [type, kind] of Object.entries(POKES)) {
  canvas.addEventListener(type, (event) => {
    if (event.button > 0) return;
    if (kind === "down") canvas.setPointerCapture(event.pointerId);
    const box = canvas.getBoundingClientRect();
    const x = ((event.clientX - box.left) * canvas.width) / box.width;
    const y = ((event.clientY - box.top) * canvas.height) / box.height;
    send("Poke", kind, x, y, event.pointerType === "touch" ? event.pointerId : null);
  });
}
// An open field keeps the keyboard when the picture around it is clicked.
canvas.addEventListener("mousedown", (event) => field.hidden || event.preventDefault());
canvas.addEventListener("contextmenu", (event) => event.preventDefault());

// A touchpad sends a stream of tiny movements where a wheel sends notches.
let rolled = 0;
canvas.addEventListener("wheel", (event) => {
  if (event.ctrlKey) return;
  if (document.documentElement.scrollHeight <= innerHeight) event.preventDefault();
  rolled += event.deltaY * (event.deltaMode ? 40 : 1);
  if (Math.abs(rolled) < 50) return;
  send("Wheel", rolled > 0);
  rolled = 0;
}, { passive: false });

// Gamepads, merged into one

function pollGamepads() {
  const pads = [...(navigator.getGamepads?.() ?? [])].filter(Boolean);
  if (!pads.length && lastPad === NO_PAD) return;
  const strongest = (count, read) =>
    Array.from({ length: pads.length && count }, (_, index) =>
      pads.map((pad) => Math.round(20 * (read(pad, index) ?? 0)) / 20).reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a)));
  // On a gamepad that the browser does not know, the third axis may be a trigger, which rests at -1.
  const tilt = (pad, index) => (index < 2 || pad.mapping !== "" ? pad.axes[index] : 0);
  const state = [strongest(16, (pad, index) => pad.buttons[index]?.value), strongest(4, tilt)];
  if (JSON.stringify(state) === lastPad) return;
  lastPad = JSON.stringify(state);
  send("Pad", ...state);
  wakeSpeaker(); // a gamepad's button counts as a gesture, but sends no event
}

// Files

async function sendFiles(files) {
  const read = (file) => new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve([file.name.toWellFormed(), reader.result?.split(",")[1] ?? ""]);
    reader.readAsDataURL(file.slice(0, input.largestFile + 1));
  });
  if (files.length) send("Opened", ...await Promise.all([...files].map(read)));
}
$("files").addEventListener("change", ({ target }) => sendFiles(target.files).then(() => (target.value = "")));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  sendFiles(event.dataTransfer.files);
});

// Panels

const TYPED_IN = "input:not([type=range], [type=checkbox]), textarea, select, .cm-editor, #loading";
const giveKeysBack = () => (field.hidden ? canvas : field).focus({ preventScroll: true });
let pressed = null; // where the pointer last went down, until a key is used
let dragged = null;

$("hood").addEventListener("click", () => page.unfold($("inspector").hidden));
$("full").addEventListener("click", page.toggleFullScreen);
for (const type of ["input", "change"]) {
  $("inspector").addEventListener(type, ({ target }) => {
    const { do: command, when = "input" } = target.dataset;
    if (!command) return;
    if (when === type) send("Panel", command, target.value.toWellFormed(), target.name);
    if (type === "change" || target.type === "text") send("Panel", "settled", "", target.name);
    if (type === "change" && pressed && target.matches("select")) giveKeysBack();
  });
}
addEventListener("pointerdown", ({ target }) => {
  pressed = target;
  dragged = target.type === "range" ? target : null;
});
addEventListener("pointercancel", () => (dragged = null));
addEventListener("keydown", ({ key, target }) => {
  pressed = null;
  if (key === "Enter" && target.dataset.when === "change") giveKeysBack();
});
addEventListener("click", ({ target }) => {
  const button = target.closest("button[data-do]");
  if (button) send("Panel", button.dataset.do, button.value, button.name);
  // On a narrow screen, the game that this starts may be out of sight.
  if (["go", "run"].includes(button?.dataset.do)) $("stage").scrollIntoView({ block: "nearest" });
});
// After a click or a drag, the keys return to the game. Someone who came by Tab keeps their place.
for (const type of ["pointerup", "click"]) {
  addEventListener(type, ({ target, pointerType }) => {
    dragged = null;
    if (pointerType && !target.closest(TYPED_IN) && !pressed?.closest(TYPED_IN)) giveKeysBack();
  });
}
addEventListener("hashchange", () => send("Link", location.hash));
