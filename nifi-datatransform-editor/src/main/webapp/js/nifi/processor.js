/** The processor that is being edited. */

import { call } from "./api.js";

/** Properties by name; null is unset. @typedef {Record<string, string | null>} Properties */
/**
 * @typedef {object} Descriptor
 * @property {string} name
 * @property {string} [description]
 * @property {string} [defaultValue]
 * @property {boolean} dynamic
 * @property {{allowableValue: {value: string}}[]} [allowableValues]
 * @property {{propertyName: string, dependentValues?: string[]}[]} [dependencies]
 */
/**
 * @typedef {object} Component
 * @property {string} name
 * @property {string} type
 * @property {string} parentGroupId
 * @property {"RUNNING" | "STOPPED" | "DISABLED"} state
 * @property {{properties: Properties, descriptors: Record<string, Descriptor>}} config
 */
/**
 * @typedef {object} Processor
 * @property {string} id
 * @property {{version: number}} revision
 * @property {{canWrite: boolean}} permissions
 * @property {{canWrite: boolean}} operatePermissions
 * @property {Component} component
 * @property {{aggregateSnapshot: {activeThreadCount: number}}} status
 */

const query = new URLSearchParams(location.search);

export const processorId = query.get("id") ?? "";
export const processorPath = `processors/${encodeURIComponent(processorId)}`;

/** @returns {Promise<Processor>} */
export function readProcessor() {
  return call("GET", processorPath);
}

/** NiFi neither verifies nor changes it then. @param {Processor} processor */
export function isRunning(processor) {
  return processor.component.state === "RUNNING" || processor.status.aggregateSnapshot.activeThreadCount > 0;
}

/** @param {Processor} processor @param {Properties} properties @returns {Promise<Processor>} */
export function writeProperties(processor, properties) {
  return call("PUT", processorPath, { ...change(processor), component: { id: processor.id, config: { properties } } });
}

/** @param {"RUNNING" | "STOPPED"} state @returns {Promise<Processor>} */
export async function setState(state) {
  return call("PUT", `${processorPath}/run-status`, { ...change(await readProcessor()), state });
}

/** The FlowFile attributes that its properties use. @returns {Promise<string[]>} */
export async function usedAttributes() {
  /** @type {{configurationAnalysis: {referencedAttributes?: object}}} */
  const found = await call("POST", `${processorPath}/config/analysis`, {
    configurationAnalysis: { componentId: processorId, properties: {} },
  });
  return Object.keys(found.configurationAnalysis.referencedAttributes ?? {});
}

/** With the canvas's own client id, the canvas can go on changing the processor. @param {Processor} processor */
function change(processor) {
  return {
    revision: { version: processor.revision.version, clientId: query.get("clientId") },
    disconnectedNodeAcknowledged: query.get("disconnectedNodeAcknowledged") === "true",
  };
}
