/** Runs during the build, to give the editor's page its list of steps. None of it is in the WAR. */
package io.datatransform.editor;
