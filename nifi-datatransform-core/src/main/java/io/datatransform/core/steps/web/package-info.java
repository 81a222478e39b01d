/** Steps for URLs and HTML. */
package io.datatransform.core.steps.web;
