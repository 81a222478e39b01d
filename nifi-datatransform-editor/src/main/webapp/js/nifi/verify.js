/** Has the processor try a draft, through NiFi's Verify. EditorRequest.java is the other end. */

import { answerOf, PIPELINE } from "../answer.js";
import { asTyped, escapeReferences, referencesIn, refusedReferences } from "../text/references.js";
import { call } from "./api.js";
import { processorPath } from "./processor.js";

/** @import { Answer } from "../answer.js" */
/** @import { Parameter } from "../text/references.js" */
/** @import { Processor, Properties } from "./processor.js" */

/** @typedef {{verificationStepName: string, outcome: string, explanation: string}} Result */
/** @typedef {{request: {requestId: string, complete: boolean, failureReason?: string, results?: Result[]}}} Request */

const NAME = "datatransform.editor";
const REQUESTS = `${processorPath}/config/verification-requests`;
const MAX_CHARACTERS = 3 * 1024 * 1024;

/**
 * @param {Processor} processor
 * @param {Record<string, string>} values of the properties that the page edits
 * @param {Record<string, string>} attributes of the FlowFile that the sample stands for
 * @returns {Promise<Answer>}
 */
export async function tryDraft(processor, values, attributes) {
  const { Pipeline: pipeline = "", Sample: sample = "", ...others } = values;
  if (pipeline.length + sample.length > MAX_CHARACTERS) {
    return mistake("The pipeline and the sample are larger than 3 MB, which is the limit. Shorten them.");
  }
  const settings = { Pipeline: pipeline, ...others };
  const parameters = Object.values(settings).some((text) => referencesIn(text).length > 0)
    ? await parametersOf(processor)
    : [];
  const refused = Object.entries(settings).flatMap(([name, text]) => refusedReferences(name, text, parameters));
  if (refused.length > 0) {
    return answerOf(refused);
  }
  // Its brace closes a `#{` that the sample leaves open, which would else reach into the pipeline.
  const separator = `\n${crypto.getRandomValues(new Uint32Array(4)).join("-")}}\n`;
  /** @type {Properties} */
  const properties = { Pipeline: "[]", Sample: escapeReferences(sample + separator) + pipeline };
  for (const [name, text] of Object.entries(others)) {
    properties[name] = text || null;
  }
  // The sample does not go through these, and a service that is disabled would stop the run.
  for (const name of ["Record Reader", "Record Writer"].filter((each) => processor.component.config.properties[each])) {
    properties[name] = null;
  }
  const results = await verify(processor, properties, { ...attributes, [NAME]: separator });
  const answer = results.find((result) => result.verificationStepName === NAME);
  if (answer === undefined) {
    const failed = results.filter((result) => result.outcome === "FAILED");
    return answerOf(
      failed.map((result) => ({ text: withoutPreamble(result.explanation), place: null, calledAt: null })),
    );
  }
  /** @type {Answer} */
  const read = JSON.parse(answer.explanation, (key, value) =>
    parameters?.length && (key === "place" || key === "calledAt") && value?.origin === PIPELINE
      ? asTyped(value, pipeline, parameters)
      : value,
  );
  // The processor takes the first word that is typed for the name of a file.
  const begun = read.fromFile && read.mistakes.length > 0 && /^[\s-]*\w*\s*$/.test(pipeline);
  return begun ? mistake("A pipeline starts with 'processors:', and has its list of steps below that.") : read;
}

/** @param {string} text */
function mistake(text) {
  return answerOf([{ text, place: null, calledAt: null }]);
}

/** @param {string} explanation */
function withoutPreamble(explanation) {
  return explanation.replace(/^Component is invalid: ('Component' is invalid because )?/, "");
}

/** @param {Processor} processor @param {Properties} properties @param {Record<string, string>} attributes */
async function verify(processor, properties, attributes) {
  /** @type {Request} */
  let { request } = await call("POST", REQUESTS, { request: { componentId: processor.id, properties, attributes } });
  const path = `${REQUESTS}/${request.requestId}`;
  try {
    for (let pause = 10; !request.complete; pause = Math.min(pause * 1.5, 500)) {
      await new Promise((resolve) => setTimeout(resolve, pause));
      request = /** @type {Request} */ (await call("GET", path)).request;
    }
  } finally {
    // The result does not wait for this. If it fails, NiFi drops the request after a minute.
    call("DELETE", path).catch(console.warn);
  }
  if (request.failureReason) {
    throw new Error(request.failureReason);
  }
  return request.results ?? [];
}

/** @param {Processor} processor @returns {Promise<Parameter[] | null>} null if the user may not read them */
async function parametersOf(processor) {
  /** @type {{processGroupFlow: {parameterContext?: {id: string, permissions: {canRead: boolean}}}}} */
  const group = await call("GET", `flow/process-groups/${processor.component.parentGroupId}?uiOnly=true`);
  const context = group.processGroupFlow.parameterContext;
  if (!context?.permissions.canRead) {
    return context ? null : [];
  }
  /** @type {{component: {parameters: {parameter: Parameter}[]}}} */
  const read = await call("GET", `parameter-contexts/${context.id}?includeInheritedParameters=true`);
  return read.component.parameters.map((each) => each.parameter);
}
