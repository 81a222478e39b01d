/** The values that the user has typed, beside those that they started from. They outlive the page until they are saved. */

/** @typedef {Record<string, string>} Values */
/** @typedef {Pick<Storage, "getItem" | "setItem" | "removeItem">} Store */

export class Draft {
  /** @param {Values} saved @param {Store} store @param {string} key */
  constructor(saved, store, key) {
    /** @type {{base: Values, values: Values}} */
    const kept = JSON.parse(store.getItem(key) ?? "null") ?? { base: saved, values: saved };
    this.store = store;
    this.key = key;
    this.base = { ...kept.base };
    this.values = { ...kept.values };
    this.follow(saved);
  }

  /** @param {string} name */
  get(name) {
    return this.values[name] ?? "";
  }

  /** @param {string} name @param {string} value */
  set(name, value) {
    this.values[name] = value;
    this.keep();
  }

  /** The names of the properties that the user has changed. */
  changed() {
    return Object.keys(this.values).filter((name) => this.values[name] !== this.base[name]);
  }

  /** Those that someone else has changed too, and differently. @param {Values} saved */
  conflicts(saved) {
    return this.changed().filter((name) => saved[name] !== this.base[name] && saved[name] !== this.values[name]);
  }

  /** Takes over what has been saved meanwhile, except where the user has typed something else. @param {Values} saved */
  follow(saved) {
    const changed = this.changed();
    for (const [name, value] of Object.entries(saved)) {
      if (!changed.includes(name) || this.values[name] === value) {
        this.base[name] = value;
        this.values[name] = value;
      }
    }
    this.keep();
  }

  /** Makes these the values that the user's changes count from. @param {Values} saved */
  rebase(saved) {
    this.base = { ...saved };
    this.keep();
  }

  keep() {
    this.store.removeItem(this.key);
    try {
      if (this.changed().length > 0) {
        this.store.setItem(this.key, JSON.stringify({ base: this.base, values: this.values }));
      }
    } catch (full) {
      // Megabytes do not fit. The browser still asks before the page is left.
      console.warn(full);
    }
  }
}
