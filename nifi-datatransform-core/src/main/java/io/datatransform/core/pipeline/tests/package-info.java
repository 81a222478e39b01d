/**
 * Runs the {@code tests} of a pipeline's file. A test takes no parameter, format or route from the front end, so it gives
 * the same result in all of them. Whoever writes one from a sample has to put those into it: {@code params}, {@code
 * input_format} and the other keys of {@link io.datatransform.core.pipeline.tests.syntax.InputOptions}.
 */
package io.datatransform.core.pipeline.tests;
