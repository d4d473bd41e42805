// Plays a drawing back stroke by stroke, with its guesses. The page arrives whole, and this hides what is yet to come.

class DrawingReplay extends HTMLElement {
  #frame = null;

  connectedCallback() {
    const times = JSON.parse(this.dataset.strokes);
    const flips = JSON.parse(this.dataset.flips);
    this.strokes = [...this.querySelectorAll(".dg-reel :is(polyline, polygon)")].map((line, place) => ({
      line,
      points: line.getAttribute("points").split(" "),
      times: times[place],
      flips: flips[place],
    }));
    this.slider = this.querySelector("[type=range]");
    this.button = this.querySelector("[data-play]");
    this.slider.oninput = () => {
      this.#pause();
      this.#show(this.slider.valueAsNumber);
    };
    this.button.onclick = () => (this.#frame === null ? this.#play() : this.#pause());
    this.#show(Number(this.slider.max));
    // A notebook can be scrolled anywhere, so it plays once it can be seen.
    this.watcher = new IntersectionObserver(
      (changes) => {
        if (!changes.some((change) => change.isIntersecting)) return;
        this.watcher.disconnect();
        if (!matchMedia("(prefers-reduced-motion: reduce)").matches && this.#frame === null) this.#play();
      },
      { threshold: 0.5 },
    );
    this.watcher.observe(this);
    if (this.matches(".dg-inline [data-chosen]")) setTimeout(() => this.scrollIntoView({ block: "nearest" }), 100);
  }

  disconnectedCallback() {
    this.watcher.disconnect();
    this.#pause();
  }

  #play() {
    const end = Number(this.slider.max);
    let now = this.slider.valueAsNumber < end - 0.05 ? this.slider.valueAsNumber : 0;
    let last = performance.now();
    const step = () => {
      now = Math.min(end, now + ((performance.now() - last) / 1000) * this.querySelector("select").value);
      last = performance.now();
      this.#show(now);
      if (now < end) this.#frame = requestAnimationFrame(step);
      else this.#pause();
    };
    this.button.textContent = "Pause";
    step();
  }

  #pause() {
    cancelAnimationFrame(this.#frame);
    this.#frame = null;
    this.button.textContent = "Play";
  }

  #show(now) {
    this.slider.value = now;
    this.querySelector("output").textContent = `${Math.round(now)} s`;
    for (const { line, points, times, flips } of this.strokes) {
      const wiped = flips.filter((time) => time <= now).length % 2;
      const drawn = wiped ? 0 : times.filter((time) => time <= now).length;
      // One point is given twice, since a line of no length still gets its round caps.
      line.setAttribute("points", (drawn === 1 ? [points[0], points[0]] : points.slice(0, drawn)).join(" "));
    }
    const list = this.querySelector(".dg-replayed");
    for (const guess of list.querySelectorAll("[data-at]")) {
      if (guess.hidden === guess.dataset.at > now) continue;
      guess.hidden = !guess.hidden;
      list.scrollTop = list.scrollHeight;
    }
  }
}

// Each widget on a page runs this script again.
if (!customElements.get("dg-replay")) customElements.define("dg-replay", DrawingReplay);
