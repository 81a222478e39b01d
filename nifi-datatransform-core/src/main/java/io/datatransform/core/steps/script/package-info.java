/** The step that runs a script. */
package io.datatransform.core.steps.script;
