/** The step that reads a User-Agent header, with the patterns of the ua-parser project. */
package io.datatransform.core.steps.useragent;
