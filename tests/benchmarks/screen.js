// Times ink from inside the page. Both kinds of canvas are read in the same way: once a frame.
window.inked = (canvas, x, y) =>
  new Promise((done) => {
    const look = () => {
      const [, , , alpha] = canvas.getContext("2d").getImageData(x * canvas.width, y * canvas.height, 1, 1).data;
      if (alpha) done(performance.now());
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });

window.watchNextMove = (canvas, [x, y]) => {
  const moved = new Promise((done) => addEventListener("pointermove", done, { once: true, capture: true }));
  window.delay = moved.then(async (move) => (await inked(canvas, x, y)) - move.timeStamp);
};

window.kernel = () => jupyterapp.shell.currentWidget?.sessionContext?.session?.kernel;

window.timeDrawing = async (canvas, [code, x, y]) => {
  const began = performance.now();
  kernel().requestExecute({ code });
  return (await inked(canvas, x, y)) - began;
};
