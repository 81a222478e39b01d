/** The grok step: its named patterns, and the fields that they fill. */
package io.datatransform.core.steps.grok;
