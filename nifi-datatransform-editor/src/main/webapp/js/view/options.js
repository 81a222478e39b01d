/** The controls for Routes, Input Format, the properties that depend on the format, and the sample's attributes. */

import { byId, element, fill } from "./dom.js";

/** @import { Draft } from "../draft.js" */
/** @import { Descriptor } from "../nifi/processor.js" */

export const FORMAT = "Input Format";

/** @param {Descriptor} descriptor @returns {string[]} the formats that it is for; none if it has nothing to do with them */
export function formatsOf(descriptor) {
  return descriptor.dependencies?.find((dependency) => dependency.propertyName === FORMAT)?.dependentValues ?? [];
}

export class Options {
  format = byId("format", HTMLSelectElement);
  routes = byId("routes", HTMLInputElement);
  /** For Expression Language. They are not saved. @type {Record<string, string>} */
  attributes = {};

  /** @param {Record<string, Descriptor>} descriptors @param {Draft} draft @param {() => void} changed */
  constructor(descriptors, draft, changed) {
    this.descriptors = descriptors;
    this.draft = draft;
    this.changed = changed;
    fill(this.format, ...choicesOf(descriptors[FORMAT]));
    byId("routes-field", HTMLElement).hidden = !("Routes" in descriptors);
    this.routes.title = descriptors.Routes?.description ?? "";
    this.routes.addEventListener("input", () => this.set("Routes", this.routes.value));
    this.format.addEventListener("change", () => {
      this.set(FORMAT, this.format.value);
      this.show();
    });
    this.show();
  }

  /** @param {string[]} names */
  askFor(names) {
    this.attributes = Object.fromEntries(names.map((name) => [name, ""]));
    this.show();
  }

  show() {
    this.format.value = this.draft.get(FORMAT);
    // A text field drops line breaks, which separate names too.
    this.routes.value = this.draft.get("Routes").replace(/\r?\n/g, ", ");
    const properties = Object.values(this.descriptors)
      .filter((descriptor) => formatsOf(descriptor).includes(this.format.value))
      .map((descriptor) =>
        field(descriptor.name, descriptor, this.draft.get(descriptor.name), (value) =>
          this.set(descriptor.name, value),
        ),
      );
    const attributes = Object.entries(this.attributes).map(([name, value]) =>
      field(name, undefined, value, (typed) => {
        this.attributes[name] = typed;
        this.changed();
      }),
    );
    fill(
      byId("options", HTMLElement),
      properties.length > 0 && element("h3", "", "Properties of this format"),
      ...properties,
      attributes.length > 0 && element("h3", "", "The sample's FlowFile attributes, which are not saved"),
      ...attributes,
    );
    const opener = byId("show-options", HTMLElement);
    opener.hidden = properties.length + attributes.length === 0;
    opener.textContent = attributes.length > 0 ? "Options and attributes" : "Options";
  }

  /** @param {string} name @param {string} value */
  set(name, value) {
    this.draft.set(name, value);
    this.changed();
  }
}

/** @param {string} name @param {Descriptor | undefined} descriptor @param {string} value @param {(value: string) => void} set */
function field(name, descriptor, value, set) {
  const choices = choicesOf(descriptor);
  const unset = !descriptor?.defaultValue && new Option("", "");
  const control =
    choices.length > 0 ? element("select", "", unset, ...choices) : Object.assign(element("textarea", ""), { rows: 1 });
  control.value = value;
  control.name = name;
  control.spellcheck = false;
  control.addEventListener("input", () => set(control.value));
  return Object.assign(element("label", "", name, control), { title: descriptor?.description ?? "" });
}

/** @param {Descriptor | undefined} descriptor */
function choicesOf(descriptor) {
  return (descriptor?.allowableValues ?? []).map(({ allowableValue }) => new Option(allowableValue.value));
}
