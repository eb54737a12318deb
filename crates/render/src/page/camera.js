// Which part of the grid is in view.

/**
 * @typedef {object} Size
 * @property {number} rows
 * @property {number} columns
 */
/**
 * The room that the rulers take, left of and above the grid.
 * @typedef {object} Gutter
 * @property {number} left
 * @property {number} top
 */

const LARGEST_CELL = 88;
/** The room right of and below the grid, for badges that are larger than their cells. */
const PADDING = 12;

/** The grid's top left corner is at `x`, `y` on the canvas, and a cell is `scale` wide. */
export class Camera {
  x = 0;
  y = 0;
  scale = 1;
  width = 1;
  height = 1;
  /** Whether the whole grid is in the middle, where it stays until the reader zooms. */
  isFitted = true;

  /**
   * @param {Size} size
   * @param {Gutter} gutter
   */
  constructor({ rows, columns }, gutter) {
    this.rows = rows;
    this.columns = columns;
    this.gutter = gutter;
  }

  get fittingScale() {
    const fits = (room, cells) => Math.max(1, room - PADDING) / cells;
    const { left, top } = this.gutter;
    return Math.min(LARGEST_CELL, fits(this.width - left, this.columns), fits(this.height - top, this.rows));
  }

  fit() {
    this.isFitted = true;
    this.scale = this.fittingScale;
    this.x = Math.max(this.gutter.left, (this.width - this.columns * this.scale) / 2);
    this.y = Math.max(this.gutter.top, (this.height - this.rows * this.scale) / 2);
  }

  /** Takes the canvas's new size, and keeps the zoom and what is in the middle. */
  resize(width, height) {
    this.x += (width - this.width) / 2;
    this.y += (height - this.height) / 2;
    this.width = width;
    this.height = height;
    if (this.isFitted) this.fit();
  }

  /** Pans the view, but no further than to the grid's edge, unless a zoom has already gone beyond that. */
  move(right, down) {
    if (this.isFitted) return;
    const confine = (offset, shift, gutter, length, cells) => {
      const limits = [offset, gutter, length - PADDING - cells * this.scale];
      return Math.min(Math.max(...limits), Math.max(Math.min(...limits), offset + shift));
    };
    this.x = confine(this.x, right, this.gutter.left, this.width, this.columns);
    this.y = confine(this.y, down, this.gutter.top, this.height, this.rows);
  }

  /** Zooms by `factor`, and keeps the point `x`, `y` where it is. Zooming out beyond the whole grid fits it. */
  zoom(factor, x = this.width / 2, y = this.height / 2) {
    const scale = Math.min(2 * LARGEST_CELL, this.scale * factor);
    if (factor <= 1 && scale <= this.fittingScale * 1.001) return this.fit();
    // From a point beside the grid, the grid would slide out of view, so its nearest point stays instead.
    const within = (pixels, cells) => Math.min(cells * this.scale, Math.max(0, pixels));
    const shift = 1 - scale / this.scale;
    this.x += within(x - this.x, this.columns) * shift;
    this.y += within(y - this.y, this.rows) * shift;
    this.scale = scale;
    this.isFitted = false;
  }

  /** The top left corner of a cell, on the canvas. */
  place(row, column) {
    return [this.x + column * this.scale, this.y + row * this.scale];
  }

  /** The row and the column at a point of the canvas, or null if no cell shows there. */
  cellAt(x, y) {
    const [row, column] = [y - this.y, x - this.x].map((pixels) => Math.floor(pixels / this.scale));
    const isOnGrid = row >= 0 && row < this.rows && column >= 0 && column < this.columns;
    return isOnGrid && x >= this.gutter.left && y >= this.gutter.top ? [row, column] : null;
  }
}
