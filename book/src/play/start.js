"use strict";

const NOT_DOWNLOADED = "The playground could not be downloaded. Reload the page to try again.";
// A download that stalls never fails, so after this many milliseconds the page says that it is slow.
const SLOW = 20_000;

function findProblem() {
  if (location.protocol === "file:") {
    return "A browser runs the playground only from a server. Try: python3 -m http.server -d book/book";
  }
  if (!document.createElement("canvas").getContext("webgl")) {
    return "The playground needs WebGL, which this browser does not have or has turned off.";
  }
  if (typeof load !== "function" || typeof lendInput !== "function") {
    return `${NOT_DOWNLOADED} If you built this book, use book/build.`;
  }
  return null;
}

// miniquad only keeps the text until the next copy, so this starts one.
function copyAtOnce(imports) {
  const keep = imports.env.sapp_set_clipboard;
  imports.env.sapp_set_clipboard = (start, length) => {
    keep(start, length);
    document.execCommand("copy");
  };
}

// miniquad's loader tells only the console of a failure, so it gets a program that is known to be whole.
async function download() {
  const bytes = await (await fetch("playground.wasm")).arrayBuffer();
  if (!WebAssembly.validate(bytes)) {
    throw new Error("playground.wasm is missing or cut short");
  }
  return URL.createObjectURL(new Blob([bytes], { type: "application/wasm" }));
}

function start(message) {
  const slow = setTimeout(() => (message.textContent = "This is taking long. Wait, or reload the page."), SLOW);
  const begin = () => {
    message.remove();
    lendInput();
  };
  miniquad_add_plugin({ name: "page", version: 1, register_plugin: copyAtOnce, on_init: begin });
  download().then(load, (error) => {
    console.error(error);
    clearTimeout(slow);
    message.textContent = NOT_DOWNLOADED;
  });
}

const message = document.getElementById("status");
const problem = findProblem();
if (problem) {
  message.textContent = problem;
} else {
  start(message);
}
