/** The registry of steps. Each family has a package below this one, and each step a file. */
package io.datatransform.core.steps;
