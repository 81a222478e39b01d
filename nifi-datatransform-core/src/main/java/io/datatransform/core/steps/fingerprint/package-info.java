/** The step that hashes fields as Elasticsearch does. */
package io.datatransform.core.steps.fingerprint;
