/** The bridge to the Jolt library, with exact numbers and bounded work. */
package io.datatransform.core.jolt;
