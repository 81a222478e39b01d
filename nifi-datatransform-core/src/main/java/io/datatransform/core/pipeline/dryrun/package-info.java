/** Takes a sample through a pipeline, and notes what each step does. */
package io.datatransform.core.pipeline.dryrun;
