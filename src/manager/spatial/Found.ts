const SHORT_RUN = 24;

/** A stack of query results, as box offsets. A query notes `top`, pushes, reads and puts `top` back, so queries nest. */
export class Found {
  /** It is replaced as it grows, so read it anew after anything that may push. */
  offsets = new Int32Array(256);
  top = 0;

  push(at: number): void {
    this.reserve(1)[this.top++] = at;
  }

  /** Returns `offsets`, with room for so many more. */
  reserve(more: number): Int32Array {
    if (this.top + more <= this.offsets.length) return this.offsets;
    const larger = new Int32Array(2 * (this.top + more));
    larger.set(this.offsets);
    return (this.offsets = larger);
  }

  /** Ends one probe's results with the probe, as `~at`. */
  close(probe: number): void {
    this.push(~probe);
  }

  /** Puts some results in the order of addition. An index finds them in an order of its own. */
  sort(from: number, to: number): void {
    const { offsets } = this;
    if (to - from > SHORT_RUN) return void offsets.subarray(from, to).sort();
    for (let i = from + 1; i < to; i++) {
      const at = offsets[i];
      let j = i;
      for (; j > from && offsets[j - 1] > at; j--) offsets[j] = offsets[j - 1];
      offsets[j] = at;
    }
  }
}
