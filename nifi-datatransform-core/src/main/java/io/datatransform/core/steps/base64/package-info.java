/** Decoding Base64, as a step and for a whole input. */
package io.datatransform.core.steps.base64;
