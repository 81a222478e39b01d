/** What the editor in NiFi's canvas is told about a pipeline and a sample that are not saved yet. */
package io.datatransform.core.editor;
