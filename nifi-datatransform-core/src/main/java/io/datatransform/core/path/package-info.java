/** Paths into a record: parsing them, following them, and editing what they lead to. */
package io.datatransform.core.path;
