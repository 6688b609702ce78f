/** A Map that drops its oldest entry when it exceeds `maxSize`. */
export class BoundedMap<Key, Value> extends Map<Key, Value> {
  readonly #maxSize: number;

  constructor(maxSize: number) {
    super();
    this.#maxSize = maxSize;
  }

  override set(key: Key, value: Value): this {
    super.set(key, value);
    const oldest = this.keys().next();
    if (!oldest.done && this.size > this.#maxSize) this.delete(oldest.value);
    return this;
  }
}
