/** What a step is made of: options, fields, templates, and the document that it works on. */
package io.datatransform.core.pipeline.api;
