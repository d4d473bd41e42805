// A table that sorts by the column whose heading is pressed. A cell sorts by its data-number, data-key or text.

const orders = new Map();

class SortableTable extends HTMLElement {
  constructor() {
    super();
    this.addEventListener("click", ({ target }) => target.closest("[data-sorts]") && this.#sort(target.closest("th")));
  }

  // After the table has been shown afresh.
  sortAsBefore() {
    const order = orders.get(this.id);
    const heading = [...this.querySelectorAll("thead th")].find((one) => one.textContent === order?.column);
    if (heading) this.#sort(heading, order.descending);
  }

  #sort(heading, descending) {
    const body = this.querySelector("tbody");
    const cell = (row) => row.cells[heading.cellIndex];
    const numbers = body.rows.length > 0 && "number" in cell(body.rows[0]).dataset;
    const before = heading.getAttribute("aria-sort");
    descending ??= before ? before === "ascending" : numbers;
    orders.set(this.id, { column: heading.textContent, descending });
    const text = (row) => cell(row).dataset.key ?? cell(row).textContent;
    const compare = (a, b) =>
      numbers
        ? cell(a).dataset.number - cell(b).dataset.number
        : text(a).localeCompare(text(b), undefined, { numeric: true });
    body.append(...[...body.rows].sort((a, b) => (descending ? compare(b, a) : compare(a, b))));
    for (const other of heading.parentNode.cells) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", descending ? "descending" : "ascending");
  }
}

// Each widget on a page runs this script again.
if (!customElements.get("dg-sortable")) customElements.define("dg-sortable", SortableTable);
