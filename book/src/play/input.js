// Lends the keyboard and the mouse to the playground from a click until Escape.
// `canvas` and `wasm_exports` are those of miniquad's loader.
"use strict";

function lendInput() {
  const cover = document.getElementById("cover");
  const releaseKeysAndButtons = () => wasm_exports.focus(false);
  // A pointer that is last seen at an edge, or never seen, would pan the strategy view for good.
  const forgetPointer = () => wasm_exports.mouse_move(-1, -1);

  function take() {
    cover.hidden = true;
    canvas.inert = false;
    canvas.focus();
    forgetPointer();
  }

  function giveBack() {
    cover.hidden = false;
    canvas.inert = true;
    releaseKeysAndButtons();
    forgetPointer();
  }

  cover.addEventListener("click", take);
  canvas.addEventListener("blur", giveBack);
  canvas.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      canvas.blur();
      parent.focus();
    }
  });

  // The canvas misses the end of a drag that ends outside it, under a menu or in a gesture.
  canvas.addEventListener("pointerdown", (event) => canvas.setPointerCapture(event.pointerId));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointercancel", releaseKeysAndButtons);
  canvas.addEventListener("mouseleave", forgetPointer);
  cover.hidden = false;
}
